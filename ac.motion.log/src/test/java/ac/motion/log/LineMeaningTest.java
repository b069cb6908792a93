package ac.motion.log;

import static ac.motion.log.Logs.event;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Input;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.Unstick;
import ac.motion.api.space.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What lines mean. Stored logs depend on every value here. */
class LineMeaningTest {
    private static final String PLACE = "'cell':'0xA9B40013','pos':[50,60,20]";

    @Test
    void spawnDefaults() throws IOException {
        Spawn spawn = event(Spawn.class, "'type':'spawn'," + PLACE);

        assertThat(spawn.position()).isEqualTo(Position.of(0xA9B40013, 50, 60, 20, 1, 0, 0, 0));
        assertThat(spawn.traits()).containsExactly(Trait.CREATURE);
        assertThat(spawn.physicsState()).isEqualTo(0x400C08);
        assertThat(spawn.controller()).isEqualTo(Controller.SERVER);
        assertThat(List.of(spawn.scale(), spawn.runRate(), spawn.friction(), spawn.elasticity()))
                .containsExactly(1f, 1f, 0.95f, 0.05f);
        assertThat(spawn.stamps()).isEqualTo(Stamps.NONE);
        assertThat(event(Spawn.class, "'type':'spawn','creature':false,'player':true," + PLACE)
                        .traits())
                .containsExactly(Trait.PLAYER);
    }

    @Test
    void headingAndRotationAgree() throws IOException {
        Position east = event(PositionUpdate.class, "'type':'position','heading':90," + PLACE)
                .position();
        Position rot = event(PositionUpdate.class, "'type':'position','rot':[0.70711,0,0,-0.70711]," + PLACE)
                .position();

        assertThat(east.heading()).isCloseTo(90, within(1e-3f));
        assertThat(rot.heading()).isCloseTo(90, within(1e-3f));
    }

    @Test
    void partialStampsLeaveTheOthersAbsent() throws IOException {
        assertThat(event(PositionUpdate.class, "'type':'position','seq':{'position':0,'force':7}," + PLACE)
                        .stamps())
                .isEqualTo(Stamps.NONE.with(Stamp.POSITION, 0).with(Stamp.FORCE_POSITION, 7));
    }

    @Test
    void motionTakesItsOwnStyleFirstButAnOrderKeepsThePresentOne() throws IOException {
        assertThat(movement("'type':'motion'").style()).isEqualTo(MotionCommand.NON_COMBAT);
        assertThat(movement("'type':'motion','style':'Magic'").style()).isEqualTo(MotionCommand.MAGIC);
        assertThat(movement("'type':'moveTo','target':2")).isEqualTo(Movement.moveToEntity(2));
        assertThat(movement("'type':'turnTo','desiredHeading':0")).isEqualTo(Movement.turnTo(0));
    }

    @Test
    void idsAndCommandsMayBeNumbers() throws IOException {
        assertThat(movement("'type':'moveTo','target':2147483650").target()).isEqualTo(0x80000002);
        assertThat(movement("'type':'motion','forward':1140850695").state().forward())
                .isEqualTo(MotionCommand.RUN_FORWARD);
        assertThat(movement("'type':'motion','forward':'0x44000007'").state().forward())
                .isEqualTo(MotionCommand.RUN_FORWARD);
    }

    @Test
    void anOrderMayBeUnsound() throws IOException {
        assertThat(movement("'type':'moveTo','target':2,'speed':'NaN'")
                        .parameters()
                        .speed())
                .isNaN();
        assertThat(movement("'type':'moveTo','target':2,'speed':-Infinity").isSound())
                .isFalse();
    }

    @Test
    void inputRunsUnlessToldNotTo() throws IOException {
        assertThat(event(Input.class, "'type':'input'").keys().holdKey()).isEqualTo(HoldKey.RUN);
        assertThat(event(Input.class, "'type':'input','run':false").keys().holdKey())
                .isEqualTo(HoldKey.WALK);
    }

    @Test
    void aReleaseMayNameWhatItReleases() throws IOException {
        assertThat(event(LoginComplete.class, "'type':'loginComplete'")).isEqualTo(LoginComplete.of(1));
        assertThat(event(Unstick.class, "'type':'unstick','target':2")).isEqualTo(Unstick.of(1));
    }

    @Test
    void writesAVersionThenOnlyWhatIsNotADefault() throws IOException {
        Spawn spawn = Spawn.builder(0x50000001)
                .name("Caf\u00E9\u001B")
                .position(Position.of(0xA9B40013, 50.3f, 60, 20, 0))
                .movement(Movement.moveToEntity(2))
                .build();

        byte[] log = Logs.write(List.of(LogEntry.of(0.1, spawn), LogEntry.end(3)));

        assertThat(new String(log, StandardCharsets.US_ASCII)).isEqualTo("""
                {"t":0,"type":"version","version":1}
                {"t":0.1,"type":"spawn","id":"0x50000001","name":"Caf\\u00E9\\u001B","cell":"0xA9B40013",\
                "pos":[50.3,60,20],"movement":{"type":"moveTo","target":"0x00000002"}}
                {"t":3,"type":"end"}
                """);
    }

    @Test
    void refusesToWriteWhatCouldNotBeRead() {
        LogEntry tooLong =
                LogEntry.of(0, Spawn.builder(1).name("x".repeat(1 << 20)).build());

        assertThatThrownBy(() -> Logs.write(List.of(tooLong))).hasMessageContaining("longer than");
        assertThatThrownBy(() -> Logs.write(List.of(LogEntry.of(2, Remove.of(1)), LogEntry.end(1))))
                .hasMessageContaining("goes back");
    }

    private static Movement movement(String fields) throws IOException {
        return event(MovementUpdate.class, fields).movement();
    }
}
