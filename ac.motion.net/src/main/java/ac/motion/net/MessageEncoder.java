package ac.motion.net;

import ac.motion.api.event.Attach;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.net.internal.message.ClientMessages;
import ac.motion.net.internal.message.CommandCodec;
import ac.motion.net.internal.message.Opcode;
import ac.motion.net.internal.message.ServerMessages;
import ac.motion.net.internal.wire.WireLimits;
import ac.motion.net.internal.wire.WireWriter;

/**
 * Turns events into the game's messages. It has no state, so any number of threads may share one.
 *
 * <p>A client sends {@link Input}, {@link PositionReport}, {@link Jump} and {@link LoginComplete}. A server sends {@link Spawn}, {@link
 * Remove}, {@link PositionUpdate}, {@link MovementUpdate}, {@link VectorUpdate}, {@link StateUpdate}, {@link Attach},
 * {@link Pickup}, {@link LocalPlayer} and {@link PortalEntry}.
 */
public final class MessageEncoder {
    private final CommandCodec commands;

    /** An encoder for the last retail client and the emulators. */
    public MessageEncoder() {
        this(CommandNumbering.CLIENT_2017);
    }

    /** An encoder for any numbering. */
    public MessageEncoder(CommandNumbering numbering) {
        commands = numbering.codec();
    }

    /**
     * The message for an event. A stamp that the event lacks is sent as 0, unless it is the one that must advance for a
     * client to accept the message. Of a client's actions only emotes are sent, as by the retail client.
     *
     * @throws IllegalArgumentException if the game has no message for the event, if the event lacks that stamp, if a
     *     client's report lacks its position or velocity, or if the wire cannot carry its commands or its size
     */
    public GameMessage encode(MotionEvent event) {
        WireWriter body = new WireWriter();
        int action = ClientMessages.write(body, event, commands);
        int opcode = action != 0 ? action : ServerMessages.write(body, event, commands);
        if (opcode == 0) {
            throw new IllegalArgumentException(
                    "the game has no message for " + event.getClass().getSimpleName());
        }
        if (body.size() + Integer.BYTES > WireLimits.MESSAGE_BYTES) {
            throw new IllegalArgumentException(
                    "the message would be longer than the limit of " + WireLimits.MESSAGE_BYTES + " bytes");
        }
        return new GameMessage(opcode, action != 0, body.toBytes());
    }

    /**
     * One message for a position and the movement that follows it. Retail: PositionAndMovement.
     *
     * @throws IllegalArgumentException as for one event, or if the two differ in id or instance stamp
     */
    public GameMessage encode(PositionUpdate position, MovementUpdate movement) {
        WireWriter body = new WireWriter();
        ServerMessages.writeBoth(body, position, movement, commands);
        return new GameMessage(Opcode.POSITION_AND_MOVEMENT, false, body.toBytes());
    }
}
