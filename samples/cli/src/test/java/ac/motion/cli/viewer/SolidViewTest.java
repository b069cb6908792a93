package ac.motion.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.Run;
import ac.motion.cli.play.ServedGame;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The 3-D views, in a real browser. WebGL in software is slow, so there is one visit to each page, in a small window. */
class SolidViewTest {
    /** Whether a pixel has a figure's colour, in any light. */
    private static final String GREEN = "g > 1.8 * r && b > 1.5 * r && g > b && g > 90";

    private static final String ORANGE = "r > 2.2 * b && r > 1.25 * g && r > 110";
    private static final String BLUE = "b > 1.8 * r && b > 1.2 * g && b > 130";

    @TempDir
    private Path folder;

    @Test
    void figuresMoveTheirLimbsInAReplayAndAnswerTheKeysInPlay() throws IOException, InterruptedException {
        try (Browser browser = Browser.start(folder, true);
                ServedGame served = new ServedGame()) {
            browser.resize(640, 620);
            String wave = """
                    {"t":0,"type":"spawn","id":1,"cell":"0xA8B4000C","pos":[40,74,20.005],"heading":180}
                    {"t":1,"type":"motion","id":1,"actions":[{"command":"Wave","stamp":1}]}
                    {"t":3,"type":"end"}
                    """;
            browser.open(Pages.replay(wave, folder.resolve("wave.html"), "--dat", Run.DAT), "t=0.6&eye=0,2,4");
            assertThat(browser.texts(".pane.solid")).hasSize(2);
            assertThat(browser.texts(".pane.map")).hasSize(1);
            assertThat(outline(browser, 1, ORANGE).get("pixels").number()).isGreaterThan(1000);
            Json standing = outline(browser, 0, GREEN);
            browser.type("\uE014");
            assertThat(outline(browser, 0, GREEN).get("top").number())
                    .as("a hand over its head")
                    .isBetween(1.0, standing.get("top").number() - 5);

            browser.open(served.address());
            assertThat(outline(browser, 0, BLUE).get("pixels").number()).isGreaterThan(200);
            browser.hold('w', true);
            browser.await("parseFloat($('#own .now')[0].textContent) > 5");
            browser.leave();
            assertThat(browser.takeLog()).isEmpty();
        }
    }

    /** How many pixels of a 3-D view pass a test, and the highest of them. */
    private static Json outline(Browser browser, int pane, String test) {
        return browser.evaluate("""
                { const [whole, part] = [$("#stage")[0], $(".solid .view")[%s]].map((node) => node.getBoundingClientRect());
                  const copy = new OffscreenCanvas(part.width, part.height).getContext("2d");
                  copy.drawImage($("#stage")[0], whole.x - part.x, whole.y - part.y, whole.width, whole.height);
                  const { data, width } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
                  const rows = [];
                  for (let i = 0; i < data.length; i += 4) {
                    const [r, g, b] = data.subarray(i, i + 3);
                    if (%s) rows.push(Math.floor(i / 4 / width));
                  }
                  return { pixels: rows.length, top: rows[0] ?? -1 }; }""".formatted(pane, test));
    }
}
