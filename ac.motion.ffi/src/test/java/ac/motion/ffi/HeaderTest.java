package ac.motion.ffi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the Java side and the wrappers to the header. The tests that need a C compiler are in .ci/checks/foreign. */
class HeaderTest {
    private static final Path MAIN = Path.of(System.getProperty("basedir"), "src", "main");
    private static final String HEADER = read("c/acmotion.h");

    @Test
    void everyFunctionIsInJavaAndInBothWrappers() {
        List<String> names = found(HEADER, "ACM_API [^(]*(acm_\\w+)\\(");
        List<String> forwarded = found(read("c/acmotion.c"), "acm_status (acm_\\w+)\\(");
        ForeignFunctions functions = new ForeignFunctions();

        assertThat(forwarded).hasSize(names.size() - 3).allMatch(name -> functions.find(name) > 0);
        assertThat(found(read("csharp/Native.cs"), "extern \\w+ (acm_\\w+)")).hasSameElementsAs(names);
        assertThat(found(read("rust/src/sys.rs"), "fn (acm_\\w+)")).hasSameElementsAs(names);
    }

    @Test
    void everyConstantOfTheApiHasTheHeadersNumber() {
        assertNumbers("status", "", List.of(CallStatus.values()));
        assertNumbers("notice_kind", "NOTICE_", List.of(PolledNotice.Kind.values()));
        assertNumbers("query_kind", "QUERY_", List.of(QueryCalls.Question.values()));
        assertNumbers("missing_geometry", "MISSING_", whole(HeaderCodes.MISSING_GEOMETRY));
        assertNumbers("finding", "FINDING_", whole(HeaderCodes.FINDINGS));
        assertNumbers("outcome", "OUTCOME_", whole(HeaderCodes.OUTCOMES));
        assertNumbers("controller", "CONTROLLER_", whole(HeaderCodes.CONTROLLERS));
        assertNumbers("key_action", "KEY_", whole(HeaderCodes.KEY_ACTIONS));
        assertNumbers("route_status", "ROUTE_", whole(HeaderCodes.ROUTES));
        assertNumbers("order_kind", "ORDER_", HeaderCodes.ORDERS);
        whole(HeaderCodes.PRESENCES);
        whole(HeaderCodes.REMOVALS);
        whole(HeaderCodes.ANSWERS);
        whole(HeaderCodes.WALKS);
        whole(HeaderCodes.TRAITS);
    }

    @Test
    void theWrappersHaveTheHeadersConstants() {
        String constant = "(?m)^ +(\\w+ = \\d+)";
        List<String> header = found(HEADER, constant);
        List<String> rust = found(read("rust/src/codes.rs"), constant);
        List<String> csharp = found(read("csharp/Codes.cs").replace("None = 0", ""), constant);

        assertThat(rust).hasSameSizeAs(header).hasSameSizeAs(csharp).isNotEmpty();
        for (int i = 0; i < header.size(); i++) {
            assertThat(header.get(i)).endsWith("_" + rust.get(i));
            assertThat(csharp.get(i)).isEqualToIgnoringCase(rust.get(i).replace("_", ""));
        }
    }

    @Test
    void theHeaderAndTheCrateHaveTheProjectsVersion() {
        String version = found(read("../../pom.xml"), "<version>(.*)</version>").get(0);
        int number = Arrays.stream(version.split("\\."))
                .mapToInt(Integer::parseInt)
                .reduce(0, (sum, part) -> 100 * sum + part);

        assertThat(HEADER).contains("#define ACM_VERSION " + number);
        assertThat(read("rust/Cargo.toml")).contains("version = \"" + version + "\"");
    }

    private static <T extends Enum<T>> List<T> whole(List<T> codes) {
        assertThat(codes)
                .containsExactlyInAnyOrder(codes.get(0).getDeclaringClass().getEnumConstants());
        return codes;
    }

    private static void assertNumbers(String type, String prefix, List<? extends Enum<?>> codes) {
        String body = found(HEADER, "(?s)enum acm_" + type + " \\{(.*?)\\}").get(0);
        assertThat(found(body, "(?m)^ +ACM_" + prefix + "(\\w+ = \\d+)"))
                .isEqualTo(codes.stream()
                        .map(code -> code.name() + " = " + codes.indexOf(code))
                        .toList());
    }

    private static List<String> found(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String read(String file) {
        try {
            return Files.readString(MAIN.resolve(file));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
