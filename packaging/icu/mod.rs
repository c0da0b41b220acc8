// ICU4X's text data without its dictionaries, which Slint asks for everywhere but on the web.
// They find the words in Chinese, Japanese, Thai, Lao, Khmer and Burmese. Only the last four need
// that to wrap a line.
//
// Each `icu_*_data` crate includes this file in place of its own data, so it starts from that.

mod complete {
    include!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/mod.rs"));
}
pub use complete::*;

#[macro_export]
macro_rules! provide_nothing {
    ($provider:ty, $marker:ty) => {
        impl icu_provider::DataProvider<$marker> for $provider {
            fn load(
                &self,
                _: icu_provider::DataRequest,
            ) -> Result<icu_provider::DataResponse<$marker>, icu_provider::DataError> {
                Err(icu_provider::DataErrorKind::IdentifierNotFound.into_error())
            }
        }
    };
}

// These two hide the originals. If ICU4X renames those, the dictionaries only come back.
#[macro_export]
macro_rules! impl_segmenter_dictionary_auto_v2 {
    ($provider:ty) => {
        provide_nothing!($provider, icu::segmenter::provider::SegmenterDictionaryAutoV2);
    };
}

#[macro_export]
macro_rules! impl_segmenter_dictionary_extended_v2 {
    ($provider:ty) => {
        provide_nothing!($provider, icu::segmenter::provider::SegmenterDictionaryExtendedV2);
    };
}
