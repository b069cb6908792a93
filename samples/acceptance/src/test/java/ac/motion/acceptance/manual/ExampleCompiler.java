package ac.motion.acceptance.manual;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles examples, each as a method's body or else as a class's members, with the usual packages imported. */
final class ExampleCompiler {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*import [\\w .*]+;");
    private static final String OTHER_IMPORTS = "org.joml.* java.io.* java.net.* java.nio.* java.nio.channels.*"
            + " java.nio.charset.* java.nio.file.* java.util.* java.util.function.* java.lang.Math java.lang.Runtime"
            + " java.util.Random org.junit.jupiter.api.Test";

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null);
    private final String imports = Stream.concat(exportedPackages(), Stream.of(OTHER_IMPORTS.split(" ")))
            .map(name -> "import " + name + ";")
            .collect(Collectors.joining());

    /** Each error, with its page and line. */
    List<String> errorsIn(List<Example> examples) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Example example : examples) {
            Source statements = new Source(example, sources.size(), false);
            Source members = new Source(example, sources.size(), true);
            boolean areMembers = !errors(List.of(statements), false).isEmpty()
                    && errors(List.of(members), false).isEmpty();
            sources.add(areMembers ? members : statements);
        }
        return sources.isEmpty() ? List.of() : errors(sources, true);
    }

    private List<String> errors(List<Source> sources, boolean analyse) throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-classpath", CLASS_PATH);
        JavacTask task = (JavacTask) javac.getTask(null, files, found, options, null, sources);
        task.parse();
        if (analyse) {
            task.analyze();
        }
        return found.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> placeOf(error) + error.getMessage(Locale.ROOT))
                .toList();
    }

    private static String placeOf(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() instanceof Source source
                ? source.example.page() + ":" + (source.example.line() + error.getLineNumber() - 1) + ": "
                : "";
    }

    private static Stream<String> exportedPackages() {
        return Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(entry -> entry.contains("ac.motion."))
                .flatMap(entry -> ModuleFinder.of(Path.of(entry)).findAll().stream())
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(exported -> !exported.isQualified())
                .map(exported -> exported.source() + ".*");
    }

    /** What is put before an example shares its first line, so that the lines keep their numbers. */
    private final class Source extends SimpleJavaFileObject {
        private final Example example;
        private final int number;
        private final boolean asMembers;

        Source(Example example, int number, boolean asMembers) {
            super(URI.create("string:///Example" + number + ".java"), Kind.SOURCE);
            this.example = example;
            this.number = number;
            this.asMembers = asMembers;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            String ownImports = IMPORT.matcher(example.code())
                    .results()
                    .map(match -> match.group())
                    .collect(Collectors.joining());
            String code = IMPORT.matcher(example.code()).replaceAll("");
            String head = imports + ownImports + (asMembers ? "record" : "class") + " Example" + number;
            return asMembers
                    ? head + "(" + example.given() + ") { class Members { " + code + "}}"
                    : head + " { void run(" + example.given() + ") throws Exception { " + code + "}}";
        }
    }
}
