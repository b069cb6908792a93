package ac.motion.net.internal.message;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Skills;
import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.skills.SkillTracker;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the messages of one client's world into events. A message gives all of its events or none. It remembers who
 * the local player is, since a client's own messages do not say.
 */
public final class MessageDecoder {
    private final EventSink sink;
    private final CommandCodec commands;
    private final SkillTracker skills = new SkillTracker();
    private int player;

    public MessageDecoder(EventSink sink, CommandCodec commands) {
        this.sink = sink;
        this.commands = commands;
    }

    /** Decodes a message that either end may have sent. */
    public void fromEither(WireReader in) {
        decode(in, true, true, player, 0);
    }

    /** Decodes a server's message that arrived at a time in seconds. */
    public void fromServer(WireReader in, double now) {
        decode(in, true, false, player, now);
    }

    /** Decodes a message of the local player's client. */
    public void fromClient(WireReader in) {
        fromClient(in, player);
    }

    /** Decodes a message of some player's client, which cannot speak for any other entity. */
    public void fromClient(WireReader in, int sender) {
        decode(in, false, true, sender, 0);
    }

    private void decode(WireReader in, boolean server, boolean client, int sender, double now) {
        int opcode = 0;
        List<MotionEvent> events = List.of();
        try {
            opcode = in.i32();
            if (opcode == Opcode.GAME_ACTION) {
                if (client) {
                    in.skip(4); // The action's order number.
                    opcode = in.i32();
                    events = readAction(opcode, in, sender);
                }
            } else if (server) {
                events = readServer(opcode, in, now);
            }
        } catch (BadInput bad) {
            bad.reason().report(sink, describe(opcode) + bad.detail());
        } catch (IllegalArgumentException impossible) {
            Drop.IMPOSSIBLE_VALUE.report(sink, describe(opcode) + impossible.getMessage());
        }
        for (MotionEvent event : events) {
            sink.accept(event);
        }
    }

    private List<MotionEvent> readAction(int action, WireReader in, int sender) {
        MotionEvent event = ClientMessages.read(action, in, sender, commands);
        if (event != null && sender == 0) {
            throw new BadInput(Drop.UNKNOWN_PLAYER, "a client sent it, and nothing has said yet who its player is");
        }
        return listOf(event);
    }

    private List<MotionEvent> readServer(int opcode, WireReader in, double now) {
        if (opcode == Opcode.GAME_EVENT) {
            int receiver = in.i32();
            in.skip(4); // The event's order number.
            int event = in.i32();
            Skills changed = skills.readEvent(event, in, receiver, now);
            if (player == 0 || event == SkillTracker.PLAYER_DESCRIPTION) {
                player = receiver;
            }
            return listOf(changed);
        }
        List<MotionEvent> events = ServerMessages.read(opcode, in, commands);
        if (opcode == Opcode.PLAYER_CREATE) {
            player = events.get(0).id();
        }
        return events.isEmpty() ? listOf(skills.readUpdate(opcode, in)) : events;
    }

    private static List<MotionEvent> listOf(@Nullable MotionEvent event) {
        return event == null ? List.of() : List.of(event);
    }

    private static String describe(int opcode) {
        return opcode == 0 ? "a message: " : "message " + Opcode.format(opcode) + ": ";
    }
}
