package ac.motion.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.Run;
import ac.motion.cli.play.ServedGame;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages, in a real browser with no WebGL, worked by mouse, keyboard and fingers. */
class BrowserTest {
    private static final String ENTER = "\uE007";
    private static final String TAB = "\uE004";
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
        browser.resize(1280, 800);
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
    void fallsBackToMapsOfBothProfilesOverTheGeometry() {
        browser.open(journey, "t=5");
        assertThat(browser.texts("#solid:disabled[aria-pressed=false]")).hasSize(1);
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
        browser.await("$('#play')[0].ariaLabel === 'Play'");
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
        browser.open(folder.resolve("index.html"), "t=2");
        assertThat(browser.texts("#matrix button")).hasSize(57);
        browser.type(RIGHT + RIGHT);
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

        browser.click("#matrix tbody tr:nth-child(4) th");
        browser.type("]]]] ");
        browser.evaluate("new Promise((done) => setTimeout(done, 700, 0))");
        assertThat(browser.texts("h1"))
                .as("the name was clicked, and it repeats")
                .containsExactly("backward · bad link");
        browser.type(" " + DOWN);
        assertThat(browser.texts("h1")).containsExactly("fast backward · bad link");
        assertThat(browser.evaluate("$('.card dt').every((word) => word.title)").text())
                .isEqualTo("true");
    }

    @Test
    void theLargestCorrectionAndItsMessageAreTwoClicksAway() {
        browser.open(Pages.replay(Pages.SKIRMISH, folder.resolve("skirmish.html")), "t=0");
        browser.click("#by-corrections");
        assertThat(browser.texts(".entity .name")).containsExactly("Rat", "Drudge", "Cheat");
        browser.click("#by-largest");
        browser.click(".entity");

        assertThat(seconds()).isEqualTo(4);
        assertThat(browser.texts("#inspected")).containsExactly("Drudge");
        assertThat(browser.texts(".message[aria-selected=true] :is(time, b, span, p)"))
                .containsExactly(
                        "0:04.000",
                        "Position",
                        "believed",
                        "6.00 m",
                        "6.00 m",
                        "0xA8B4000C [46.00, 74.00, 20.00]",
                        "position 5");
        assertThat(browser.texts(".card dd").get(0)).as("its own corrections").isEqualTo("2");
        assertThat(browser.texts("#world td").subList(0, 2)).as("everybody's").containsExactly("smooth", "5");
        assertThat(browser.texts(".message b")).containsExactly("Spawn", "TurnTo", "Position", "Position", "Position");
        assertThat(browser.texts("#message-1 .details").get(0)).startsWith("→ Rat 0x00000002");

        browser.click("#message-3");
        assertThat(browser.texts(".message[aria-selected=true] .outcome")).containsExactly("stale, not believed");
        assertThat(seconds()).isEqualTo(5);
        browser.type("c");
        assertThat(seconds()).isEqualTo(9);
        browser.type("c");
        assertThat(seconds()).as("round again").isEqualTo(4);
    }

    @Test
    void eachMapFollowsTheBodyOfItsOwnProfile() {
        browser.open(
                Pages.replay(Pages.SKIRMISH, folder.resolve("snap.html"), "--profile", "snap"),
                "t=4.12&entity=1&zoom=100");
        assertThat(browser.texts(".now")).allMatch(now -> now.matches(".* · [45]\\.\\d\\d m from .*"));
        assertThat(pixels(MAP, 0, FIRST_RUN, 40)).isGreaterThan(500);
        assertThat(pixels(MAP, 1, SECOND_RUN, 40)).isGreaterThan(500);
    }

    @Test
    void drawsFindingsAndRoutes() {
        browser.open(Pages.replay(Pages.SKIRMISH, folder.resolve("cheat.html")), "t=3&entity=3");
        assertThat(browser.texts(".message.finding b")).containsExactly("Finding: teleport");
        assertThat(pixels("#overview", 0, "ff5468", 400)).isPositive();

        browser.open(Pages.replay(Pages.DETOUR, folder.resolve("detour.html"), "--dat", Run.DAT), "t=1.5");
        assertThat(browser.texts(".message b")).contains("Navigate");
        assertThat(pixels(MAP, 0, "c6b769", 200)).as("yellow over grass").isGreaterThan(5);
    }

    @Test
    void theAddressRestoresTheWholeView() {
        String picture = """
                [...$('.map canvas, #plot').map((canvas) => [...canvas.toDataURL()].reduce(
                 (hash, letter) => (31 * hash + letter.charCodeAt(0)) | 0, 0)), document.body.innerText,
                 ...$('[aria-pressed=true], [aria-selected=true]').map((node) => node.textContent), $('#search')[0].value]""";
        browser.open(Pages.replay(Pages.JOURNEY, folder.resolve("odd.html"), "--dat", Run.DAT, "--rate", 60), "t=3");
        browser.type(DOWN + "...ot]+");
        browser.drag(MAP, 70, -40);
        browser.wheel("#plot", -100);
        browser.click("#by-largest");
        browser.type("/r <");
        browser.evaluate("(navigator.clipboard.writeText = async (text) => { window.copied = text; }, 0)");
        Json before = browser.evaluate(picture);
        browser.click("#copy");

        String link = browser.evaluate("copied").text();
        browser.leave();
        browser.open(link);
        assertThat(browser.evaluate(picture)).as(link).isEqualTo(before);
        assertThat(browser.texts(".pane")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"390, 800", "800, 600"})
    void aSmallScreenKeepsItsMapsAndItsTimeline(int width, int height) {
        browser.resize(width, height);
        browser.open(journey, "t=5&zoom=16");
        assertThat(measure("document.documentElement.scrollWidth")).isLessThanOrEqualTo(width);
        assertThat(measure("$('#timeline')[0].clientWidth")).isGreaterThan(0.4 * width);
        assertThat(measure("$('.view')[0].clientHeight")).isGreaterThan(220);
        assertThat(measure("$('.view')[0].getBoundingClientRect().top - $('.card')[0].getBoundingClientRect().bottom"))
                .isNotNegative();
        assertThat(browser.evaluate(
                                "$('.map canvas, #plot').every((c) => c.height === c.clientHeight && c.width === c.clientWidth)")
                        .text())
                .as("not squashed")
                .isEqualTo("true");

        browser.spread(MAP);
        browser.await("location.hash.includes('centre=') && !location.hash.includes('zoom=16&')");
        assertThat(measure("new URLSearchParams(location.hash.slice(1)).get('zoom')"))
                .isBetween(30.0, 34.0);
    }

    @Test
    void playIsAFewTabsAwayAndSpaceWorksTheButtonThatHasTheFocus() {
        browser.open(journey, "t=5");
        browser.type(TAB + " ");
        assertThat(browser.texts("#follow[aria-pressed=false], #play[aria-label=Play]"))
                .hasSize(2);
        browser.type(TAB.repeat(8));
        assertThat(browser.evaluate("document.activeElement.id").text()).isEqualTo("play");
        assertThat(measure("$('.entity').filter((row) => row.tabIndex === 0).length"))
                .isEqualTo(1);
    }

    @Test
    void playsOnAMapAndLetsGoOfTheKeysWithTheFocus() throws IOException, InterruptedException {
        String speed = "parseFloat($('#own .now')[0].textContent)";
        try (ServedGame served = new ServedGame()) {
            browser.open(served.address());
            browser.click("#hunt");
            browser.hold('s', true);
            browser.await(speed + " > 2");
            assertThat(pixels("#own canvas", 0, "6cb6ff", 20)).isPositive();
            browser.evaluate("dispatchEvent(new Event('blur'))");
            browser.await(speed + " === 0");
            assertThat(browser.texts("#keys [aria-pressed=true]")).isEmpty();
            browser.hold('s', false);
            browser.leave();
        }
    }

    @Test
    void anEmptyReplayIsAnEmptyMap() {
        browser.open(Pages.replay("{\"t\":0,\"type\":\"end\"}", folder.resolve("empty.html")), "");
        browser.type(" a." + DOWN);
        assertThat(browser.texts("#entity-count")).containsExactly("0 in all, 0 in the world now");
    }

    private static double measure(String expression) {
        return browser.evaluate(expression).number();
    }

    private static double seconds() {
        return Double.parseDouble(browser.texts("#clock").get(0).replaceAll("^0:| /.*", ""));
    }

    /** How many pixels within a distance of a canvas's middle have nearly this colour. */
    private static int pixels(String selector, int index, String colour, int reach) {
        String canvas = "$('%s')[%s]".formatted(selector, index);
        return browser.pixels(canvas, canvas, colour, reach);
    }
}
