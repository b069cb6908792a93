package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.spi.Provider;
import java.io.File;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a small plugin with each of its declarations left out in turn. */
class PlantedDeclarationTest {
    private static final String SPI = "ac.motion.api.spi.MotionTableProvider";
    private static final String PROVIDES = "provides " + SPI + " with p.Tables;";

    @TempDir
    Path plugin;

    @Test
    void aProviderThatIsDeclaredBothWaysPasses() {
        assertThatCode(() -> check(PROVIDES, "p.Tables # ours")).doesNotThrowAnyException();
    }

    @Test
    void aProviderThatTheDescriptorLacksFails() {
        assertThatThrownBy(() -> check("", "p.Tables")).hasMessageContaining("Add to module-info.java: " + PROVIDES);
    }

    @Test
    void aProviderThatTheServiceListLacksFails() {
        assertThatThrownBy(() -> check(PROVIDES, "# p.Tables")).hasMessageContaining("Annotate it with @AutoService");
    }

    @Test
    void aProviderThatCannotBeConstructedFails() {
        ProviderContract<Provider> contract = () -> () -> "lambda";

        assertThatThrownBy(contract::isDeclaredForBothPaths).hasMessageContaining("with a public constructor");
    }

    private void check(String provides, String services) throws Exception {
        Path descriptor = Files.writeString(
                plugin.resolve("module-info.java"), "module p { requires ac.motion.api; " + provides + " }");
        Path source = Files.writeString(plugin.resolve("Tables.java"), """
                package p;
                public class Tables implements ac.motion.api.spi.MotionTableProvider {
                    public String id() { return "tables"; }
                    public ac.motion.api.asset.TableSource open(ac.motion.api.spi.WorldContext world) { return null; }
                }
                """);
        Files.writeString(
                Files.createDirectories(plugin.resolve("META-INF/services")).resolve(SPI), services);
        String modulePath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(ac\\.motion\\.api|joml|slf4j-api|jspecify).*"))
                .collect(Collectors.joining(File.pathSeparator));
        String[] arguments = {
            "-proc:none", "-p", modulePath, "-d", plugin.toString(), descriptor.toString(), source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, OutputStream.nullOutputStream(), arguments))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {plugin.toUri().toURL()})) {
            Provider provider =
                    (Provider) loader.loadClass("p.Tables").getConstructor().newInstance();
            ProviderContract<Provider> contract = () -> provider;
            contract.isDeclaredForBothPaths();
        }
    }
}
