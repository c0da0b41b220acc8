<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android makes icon_foreground from ui/art/icon-foreground.svg. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/icon_background" />
    <foreground android:drawable="@drawable/icon_foreground" />
</adaptive-icon>
