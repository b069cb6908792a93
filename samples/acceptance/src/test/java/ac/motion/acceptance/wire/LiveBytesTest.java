package ac.motion.acceptance.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Transport;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import ac.motion.net.MessageEncoder;
import ac.motion.net.PacketWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A whole world behind the transports that it finds by itself. */
class LiveBytesTest {
    private static final int ID = 0x50000002;
    private static final int X_AT = 16;
    private static final int W_AT = 28;
    private static final Position START = Position.of(0xA9B40025, 100, 100, 20, 90);
    private static final Position GOAL = Position.of(0xA9B40025, 102, 100, 20, 90);
    private static final MotionEvent SPAWN = Spawn.builder(ID).position(START).build();
    private static final MotionEvent MOVE = PositionUpdate.builder(ID, GOAL)
            .stamps(Stamps.NONE.with(Stamp.POSITION, 1))
            .build();

    private final MessageEncoder encoder = new MessageEncoder();
    private final List<String> warnings = new ArrayList<>();
    private final MotionWorld world = MotionWorld.builder()
            .listener(new WorldListener() {
                @Override
                public void warning(String message) {
                    warnings.add(message);
                }
            })
            .build();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void positionsWithANanAreRejectedWithOneWarningAndUseUpNoStamp() {
        Transport in = world.transport("ac-message");
        in.accept(encoder.encode(SPAWN).toBytes(0));
        Entity entity = afterTwoSeconds();
        warnings.clear();

        for (int offset : new int[] {W_AT, X_AT}) {
            in.accept(ByteBuffer.wrap(encoder.encode(MOVE).toBytes(0))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putFloat(offset, Float.NaN));
        }
        afterTwoSeconds();

        assertThat(warnings).singleElement().asString().contains("0xF748", "NaN");
        assertThat(world.counters().get(Counter.MALFORMED)).isEqualTo(2);
        assertThat(entity.position().isValid()).isTrue();
        assertThat(entity.position().distanceTo(START)).isCloseTo(0, within(0.05f));

        in.accept(encoder.encode(MOVE).toBytes(0));
        assertThat(afterTwoSeconds().position().distanceTo(GOAL)).isCloseTo(0, within(0.05f));
    }

    @Test
    void datagramsMoveAnEntityAndADuplicateIsNoFault() {
        Transport in = world.transport("ac-udp");

        for (byte[] datagram : new PacketWriter(11, 1).wrap(List.of(encoder.encode(SPAWN), encoder.encode(MOVE)))) {
            in.accept(datagram);
            in.accept(datagram);
        }

        assertThat(afterTwoSeconds().position().distanceTo(GOAL)).isCloseTo(0, within(0.05f));
        assertThat(world.counters().get(Counter.MALFORMED)).isZero();
    }

    private Entity afterTwoSeconds() {
        for (int frame = 0; frame < 50; frame++) {
            world.advance(0.04);
        }
        return world.entity(ID);
    }
}
