//! Finds the texts in `.slint` source. They keep their escapes, as they do in `catalogue`.

use super::Message;
use Token::{Sign, Text, Word};

/// A property is shown or spoken if its name ends in one of these, as `accessible-label` does.
const VISIBLE: [&str; 6] = ["text", "title", "label", "detail", "description", "status"];

enum Token {
    Word(String),
    Sign(char),
    /// A string, or the part of one before or after an interpolation.
    Text {
        line: usize,
        text: String,
        has_letters: bool,
    },
}

/// What each `@tr` asks for.
pub fn messages(source: &str) -> Vec<Message> {
    let tokens = tokens(source);
    (0..tokens.len()).filter_map(|at| Some(message(&tokens[at..])?.0)).collect()
}

/// The line and text of each string with letters that a visible property holds outside `@tr`.
pub fn bare_words(source: &str) -> Vec<(usize, String)> {
    let tokens = tokens(source);
    let mut found = Vec::new();
    for at in 0..tokens.len() {
        let [Word(name), Sign(':'), rest @ ..] = &tokens[at..] else { continue };
        let in_ternary = matches!(tokens[..at].last(), Some(Sign('?' | '.')));
        if in_ternary || !VISIBLE.iter().any(|it| name.rsplit(['-', '_']).next() == Some(it)) {
            continue;
        }
        let mut rest = value(rest);
        while let [first, others @ ..] = rest {
            if let Text { line, text, has_letters: true } = first {
                found.push((*line, text.clone()));
            }
            rest = message(rest).map_or(others, |(_, arguments)| arguments);
        }
    }
    found
}

/// The message of the `@tr` that the tokens start with, and what follows it.
fn message(tokens: &[Token]) -> Option<(Message, &[Token])> {
    let [Sign('@'), Word(name), Sign('('), rest @ ..] = tokens else { return None };
    let (context, rest) = match rest {
        _ if name != "tr" => return None,
        [Text { text, .. }, Sign('='), Sign('>'), rest @ ..] => (text.clone(), rest),
        _ => (String::new(), rest),
    };
    let [Text { text: id, .. }, rest @ ..] = rest else { return None };
    let (plural, rest) = match rest {
        [Sign('|'), Text { text, .. }, rest @ ..] => (text.clone(), rest),
        _ => (String::new(), rest),
    };
    Some((Message { context, id: id.clone(), plural }, rest))
}

/// The expression or block that the tokens start with.
fn value(tokens: &[Token]) -> &[Token] {
    let is_block = matches!(tokens, [Sign('{'), ..]);
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        match token {
            Sign('(' | '[' | '{') => depth += 1,
            Sign(')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        depth < 0 || (depth == 0 && (is_block || matches!(token, Sign(';' | ','))))
    });
    &tokens[..end.unwrap_or(tokens.len())]
}

fn tokens(source: &str) -> Vec<Token> {
    let in_word = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let mut tokens = Vec::new();
    // For each open brace, whether it interrupts a string.
    let mut braces = Vec::new();
    let (mut rest, mut line) = (source, 1);
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let length = if rest.starts_with("//") {
            through("\n")
        } else if rest.starts_with("/*") {
            through("*/")
        } else if first == '"' || (first == '}' && braces.pop() == Some(true)) {
            let (text, has_letters) = string_part(&rest[1..]);
            tokens.push(Text { line, text: text.to_owned(), has_letters });
            let interrupted = rest[1 + text.len()..].starts_with('\\');
            braces.extend(interrupted.then_some(true));
            1 + text.len() + if interrupted { 2 } else { 1 }
        } else if in_word(first) {
            let length = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
            tokens.push(Word(rest[..length].to_owned()));
            length
        } else {
            braces.extend((first == '{').then_some(false));
            tokens.extend((!first.is_whitespace()).then_some(Sign(first)));
            first.len_utf8()
        };
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

/// The text up to the closing quote or the next `\{`, and whether it has letters outside escapes.
fn string_part(source: &str) -> (&str, bool) {
    let mut has_letters = false;
    let mut chars = source.char_indices();
    while let Some((at, next)) = chars.next() {
        match next {
            '"' => return (&source[..at], has_letters),
            '\\' => match chars.next() {
                Some((_, '{')) => return (&source[..at], has_letters),
                Some((_, 'u')) => _ = chars.find(|(_, c)| *c == '}'),
                _ => {}
            },
            _ => has_letters |= next.is_alphabetic(),
        }
    }
    panic!("a string is not closed: {source}")
}
