package ac.motion.referee;

import java.util.Locale;

/** Puts figures into the words of a finding, in the same way in every locale. */
final class Evidence {
    private Evidence() {}

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    static String of(String format, Object... figures) {
        return String.format(Locale.ROOT, format, figures);
    }
}
