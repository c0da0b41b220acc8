package app.bigtiles;

import android.app.NativeActivity;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.View;

/** The little that native code cannot do for itself. */
public class MainActivity extends NativeActivity {
    private static final int DARK_ICONS =
            View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;

    @Override
    protected void onCreate(Bundle saved) {
        // After a kill with a picker open, the saved state names a class that is not loaded yet,
        // and restoring it would crash. The games keep their own saves.
        super.onCreate(null);
        // The audio stream is closed while idle, when the volume keys could mean the ringer.
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
    }

    /** Called from src/platform/android/system_bars.rs. */
    @SuppressWarnings("deprecation") // Its successor needs API 30.
    public void setDarkBackground(boolean dark) {
        runOnUiThread(() -> {
            View window = getWindow().getDecorView();
            int others = window.getSystemUiVisibility() & ~DARK_ICONS;
            window.setSystemUiVisibility(dark ? others : others | DARK_ICONS);
        });
    }
}
