package ac.motion.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages, in a real browser, worked by mouse and keyboard. */
class BrowserTest {
    private static final String ENTER = "\uE007";
    private static final String END = "\uE010";
    private static final String RIGHT = "\uE014";
    private static final String DOWN = "\uE015";
    private static final String MAP = ".map canvas";
    private static final String FIRST_RUN = "3ddbb4";
    private static final String SECOND_RUN = "ffab52";
    private static final String WALL = "93a5bf";

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static Path journey;

    /** The browser is started here and not before all, so that each test is reported as skipped without one. */
    @BeforeEach
    void startBrowser() throws IOException, InterruptedException {
        if (browser == null) {
            browser = Browser.start(folder, false);
        }
    }

    @BeforeAll
    static void writePage() {
        journey = Pages.replay(Pages.JOURNEY, folder.resolve("journey.html"), "--dat", Run.DAT);
    }

    @AfterEach
    void nothingWasLogged() {
        if (browser != null) {
            assertThat(browser.takeLog()).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void drawsBothProfilesOverTheGeometry() {
        browser.open(journey, "t=5");
        assertThat(browser.texts(".card h2")).containsExactly("smooth", "retail");
        assertThat(pixels(MAP, 0, FIRST_RUN, 12)).isPositive();
        assertThat(pixels(MAP, 1, SECOND_RUN, 24)).isPositive();
        assertThat(pixels(MAP, 0, SECOND_RUN, 500)).isZero();
        assertThat(pixels(MAP, 0, "21322c", 100)).as("level ground").isGreaterThan(30_000);
        assertThat(pixels(MAP, 0, WALL, 500)).as("the crate").isGreaterThan(100);
        assertThat(pixels("#plot", 0, FIRST_RUN, 500)).isGreaterThan(20);

        browser.type("o");
        assertThat(browser.texts(".pane")).hasSize(1);
        assertThat(pixels(MAP, 0, SECOND_RUN, 500)).isPositive();
    }

    @Test
    void scrubsAndPlays() {
        browser.open(journey, "t=0.04");
        assertThat(browser.texts(".place")).allMatch(place -> place.startsWith("0xA8B4000C [40.00, 74.00, 20.0"));
        browser.click("#scrub");
        assertThat(seconds()).isBetween(4.9, 5.1);
        assertThat(browser.texts(".now").get(0)).startsWith("4.0 m/s");
        browser.drag("#scrub", -200, 0);
        assertThat(seconds()).isBetween(1.0, 3.0);

        browser.type(END + ",");
        assertThat(seconds()).isEqualTo(9.96);
        browser.type("]] ");
        browser.evaluate(
                "new Promise(function wait(done) { $('#play')[0].ariaLabel === 'Play' ? done(1) : setTimeout(wait, 20, done); })");
        assertThat(seconds()).isEqualTo(10);
        assertThat(browser.evaluate("$('#speed')[0].value").text()).isEqualTo("4");
    }

    @Test
    void followsItsOwnPlayerThroughATeleportUntilTheMapIsDragged() {
        browser.open(journey, "t=5");
        assertThat(browser.texts(".entity[aria-pressed=true] .name")).containsExactly("Walker");
        browser.type(RIGHT + RIGHT);
        assertThat(browser.texts(".place").get(0)).startsWith("0x01AB0100 [10.00, -10.00");
        int small = pixels(MAP, 0, FIRST_RUN, 40);
        assertThat(small).isPositive();
        assertThat(pixels(MAP, 0, WALL, 90)).as("the room").isGreaterThan(300);

        browser.drag(MAP, 120, 0);
        assertThat(pixels(MAP, 0, FIRST_RUN, 40)).isZero();
        browser.click("#follow");
        browser.wheel(MAP, -400);
        assertThat(pixels(MAP, 0, FIRST_RUN, 40)).isGreaterThan(2 * small);
    }

    @Test
    void showsAHostileNameAsText() {
        browser.open(journey, "t=2");
        browser.type("/onerr");
        assertThat(browser.texts(".entity:not([hidden]) .name")).containsExactly(Pages.HOSTILE_NAME);
        browser.evaluate("""
                { const pen = CanvasRenderingContext2D.prototype, fill = pen.fillText;
                  window.drawn = [];
                  pen.fillText = function (...args) { drawn.push(String(args[0])); fill.apply(this, args); }; }""");
        browser.type(ENTER);
        assertThat(browser.texts(".place").get(0)).startsWith("0xA8B40014 [52.00, 78.00");
        assertThat(browser.evaluate("drawn").items()).extracting(Json::text).contains(Pages.HOSTILE_NAME);
        assertThat(browser.texts("img")).isEmpty();
        browser.type(END);
        assertThat(browser.texts(".now")).containsOnly("not in the world");
    }

    @Test
    void theDemoShowsEveryCaseWithTheScoresThatItPrinted() {
        String printed = Run.of("demo", "--out", folder).result();
        browser.open(folder.resolve("index.html"), "case=14&t=2");
        assertThat(browser.texts("#matrix button")).hasSize(57);
        browser.type(DOWN + RIGHT + RIGHT);
        assertThat(browser.texts("h1")).containsExactly("run and turn · bad link");
        String row = printed.lines()
                .filter(line -> line.matches("run and turn +bad link.*"))
                .findFirst()
                .orElseThrow();
        assertThat(row.split("link +")[1].split("[ /]+"))
                .containsExactlyElementsOf(browser.texts(".card dd").stream()
                        .map(figure -> figure.split(" ")[0])
                        .toList());
        assertThat(browser.texts(".now")).hasSize(2).allMatch(now -> now.endsWith("m from truth"));
    }

    @Test
    void anEmptyReplayIsAnEmptyMap() {
        browser.open(Pages.replay("{\"t\":0,\"type\":\"end\"}", folder.resolve("empty.html")), "");
        browser.type(" a." + DOWN);
        assertThat(browser.texts("#entity-count")).containsExactly("0 in all, 0 in the world now");
    }

    private static double seconds() {
        return Double.parseDouble(browser.texts("#clock").get(0).replaceAll("^0:| /.*", ""));
    }

    /** How many pixels within a distance of a canvas's middle have nearly this colour. */
    private static int pixels(String selector, int index, String colour, int reach) {
        return (int)
                browser.evaluate("""
                { const canvas = $("%s")[%s], reach = %s;
                  const copy = new OffscreenCanvas(2 * reach, 2 * reach).getContext("2d");
                  copy.drawImage(canvas, reach - (canvas.width >> 1), reach - (canvas.height >> 1));
                  const { data } = copy.getImageData(0, 0, 2 * reach, 2 * reach);
                  const wanted = "%s".match(/../g).map((hex) => parseInt(hex, 16));
                  let count = 0;
                  for (let i = 0; i < data.length; i += 4) {
                    if (data[i + 3] && wanted.every((value, n) => Math.abs(data[i + n] - value) < 8)) count++;
                  }
                  return count; }""".formatted(selector, index, reach, colour)).number();
    }
}
