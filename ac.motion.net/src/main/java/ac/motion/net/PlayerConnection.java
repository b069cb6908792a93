package ac.motion.net;

import ac.motion.api.space.CellId;
import java.net.SocketAddress;

/**
 * One client's connection to an emulator, to pass as the source of that client's messages or datagrams. They then
 * become events of this player, and anything in them that only a server may say is ignored.
 *
 * <p>Make one when the player enters the world, and keep it for as long as the connection lasts: two instances are two
 * connections, even for the same player.
 */
public final class PlayerConnection extends SocketAddress {
    private static final long serialVersionUID = 1;

    private final int player;

    /** A new connection for the entity with this id, which must not be 0. */
    public PlayerConnection(int player) {
        if (player == 0) {
            throw new IllegalArgumentException("a player's id cannot be 0");
        }
        this.player = player;
    }

    /** The id of the entity that the client plays. */
    public int player() {
        return player;
    }

    @Override
    public String toString() {
        return "player " + CellId.format(player);
    }
}
