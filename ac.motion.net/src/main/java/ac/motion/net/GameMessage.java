package ac.motion.net;

import ac.motion.net.internal.message.Opcode;
import ac.motion.net.internal.wire.WireWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An encoded message: an opcode and a body, for the host to wrap and number. It is immutable. */
public final class GameMessage {
    private final int opcode;
    private final boolean action;
    private final byte[] body;

    GameMessage(int opcode, boolean action, byte[] body) {
        this.opcode = opcode;
        this.action = action;
        this.body = body;
    }

    /** Its opcode. For a client's message this is the inner one, such as {@code 0xF61C}. */
    public int opcode() {
        return opcode;
    }

    /** Whether a client sends it, wrapped in a game action ({@code 0xF7B1}). A server's message has no wrapper. */
    public boolean isAction() {
        return action;
    }

    /** A copy of the bytes that follow the opcode. */
    public byte[] body() {
        return body.clone();
    }

    /**
     * The whole message, as {@link MessageTransport} takes it. The order number counts all of a client's game actions
     * from 1; a server's message has no use for it.
     */
    public byte[] toBytes(int order) {
        WireWriter out = new WireWriter();
        if (action) {
            out.i32(Opcode.GAME_ACTION).i32(order);
        }
        return out.i32(opcode).bytes(body).toBytes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameMessage that
                && opcode == that.opcode
                && action == that.action
                && Arrays.equals(body, that.body);
    }

    @Override
    public int hashCode() {
        return 31 * opcode + Arrays.hashCode(body);
    }

    @Override
    public String toString() {
        return (action ? "action " : "message ") + Opcode.format(opcode) + " with " + body.length + " bytes";
    }
}
