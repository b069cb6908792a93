package ac.motion.net;

import ac.motion.api.command.MotionCommand;
import ac.motion.net.internal.message.CommandCodec;

/**
 * Which client's numbers stand for which commands. Nothing on the wire tells them apart. Locomotion and the common
 * stances are the same in all of them. More may be added.
 */
@SuppressWarnings("ImmutableEnumChecker") // A codec never changes once it is made.
public enum CommandNumbering {
    /** The last retail client's, which the 2017 captures and the emulators use. It is the default everywhere. */
    CLIENT_2017(new CommandCodec(MotionCommand::ofIndex)),
    /** The 2013 client's, in which commands from index 0x10F on sit three lower. */
    CLIENT_2013(new CommandCodec(MotionCommand::ofIndex2013));

    private final CommandCodec codec;

    CommandNumbering(CommandCodec codec) {
        this.codec = codec;
    }

    CommandCodec codec() {
        return codec;
    }
}
