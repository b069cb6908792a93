package ac.motion.cli.viewer;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.entity.Finding;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One input, and what two worlds made of it. A page shows one scene at a time. */
public final class PageScene {
    private final String name;
    private final String variant;
    private final String about;
    private final Cast cast = new Cast();
    private final List<Run> runs = new ArrayList<>();
    private @Nullable Run truth;
    private Scenery scenery = Scenery.NONE;
    private boolean opensFirst;

    /** In a page of several scenes, the name is the row of the matrix and the variant is the column. */
    public PageScene(String name, String variant, String about) {
        this.name = name;
        this.variant = variant;
        this.about = about;
    }

    /** Starts to record a world that takes this scene's input, under the name of its profile. */
    public Run record(MotionWorld world) {
        Run run = new Run(world.profile().name(), world, 0, cast);
        runs.add(run);
        return run;
    }

    /** Starts to record the world that the input comes from, and shows it so many seconds late. */
    public Run recordTruth(MotionWorld world, double delay) {
        truth = new Run("truth", world, delay, new Cast());
        return truth;
    }

    /** Notes an event that the worlds are about to be given, at a time in seconds. */
    public void heard(double time, MotionEvent event) {
        if (event instanceof PositionUpdate update) {
            cast.mark(time, update);
        }
        runs.forEach(run -> run.heard(time, event));
    }

    /** Notes what a referee has found in a player's report, at a time in seconds. */
    void found(double time, int player, Finding finding) {
        cast.found(time, player, finding);
    }

    /** Names the entity that the page follows at first, in place of the world's own player. */
    public void focusOn(int id) {
        cast.focusOn(id);
    }

    /** Has a page of several scenes open on this one. */
    public void openFirst() {
        opensFirst = true;
    }

    /** Takes the geometry around every place that has been recorded so far. */
    void survey(GeometrySource geometry, Consumer<String> warnings) {
        scenery = Scenery.around(cast.cells(), geometry, warnings);
    }

    void write(JsonGenerator json, Wardrobe wardrobe) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        json.writeStringField("variant", variant);
        json.writeStringField("about", about);
        json.writeBooleanField("opensFirst", opensFirst);
        json.writeNumberField("duration", runs.get(0).end());
        json.writeNumberField("tick", runs.get(0).tick());
        cast.writeFields(runs.stream().map(Run::messages).toList(), json);
        json.writeArrayFieldStart("runs");
        for (Run run : runs) {
            run.write(json, wardrobe);
        }
        json.writeEndArray();
        if (truth != null) {
            json.writeFieldName("truth");
            truth.write(json, wardrobe);
        }
        json.writeFieldName("scenery");
        scenery.write(json);
        json.writeEndObject();
    }
}
