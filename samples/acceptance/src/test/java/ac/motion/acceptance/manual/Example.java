package ac.motion.acceptance.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Java block of the manual. An HTML comment just before it may declare its free variables ({@code given: int a, int
 * b}) or name the source file that it quotes ({@code from: path}).
 */
record Example(String page, int line, String code, String given, String from) {
    private static final Pattern BLOCK = Pattern.compile(
            "(?:<!--\\s*(given|from):((?:(?!-->).)*)-->\\s*?)?^[ \\t]*```java[ \\t]*\\R(.*?)^[ \\t]*```",
            Pattern.DOTALL | Pattern.MULTILINE);

    static List<Example> in(String page, String text) {
        List<Example> examples = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            examples.add(new Example(
                    page,
                    (int) text.substring(0, block.start(3)).lines().count() + 1,
                    block.group(3),
                    "given".equals(block.group(1)) ? block.group(2).strip().replaceAll("\\s+", " ") : "",
                    "from".equals(block.group(1)) ? block.group(2).strip() : ""));
        }
        return examples;
    }

    /** Whether the source has these lines in this order, whatever their indentation. "// ..." skips any lines. */
    boolean isQuotedFrom(String source) {
        String text = unindented(source);
        int at = 0;
        for (String passage : code.split("(?m)^\\s*// \\.\\.\\.\\s*$", -1)) {
            at = text.indexOf(unindented(passage), at);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }

    private static String unindented(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
