package ac.motion.ffi;

import ac.motion.api.MotionWorld;
import ac.motion.log.SaveFile;
import java.io.IOException;
import java.nio.file.Path;

/** The header's functions on a world as a whole. */
final class WorldCalls {
    private static final int SUMMARY_BYTES = 16;

    private WorldCalls() {}

    static void readSummary(HostedWorld hosted, ForeignCall call) {
        MotionWorld world = hosted.world();
        call.give(
                call.fieldsOf("summary", SUMMARY_BYTES),
                call.result().putInt(world.entities().size()).putDouble(world.time()));
    }

    static void stateHash(HostedWorld hosted, ForeignCall call) {
        call.give(call.pointer("hash"), call.result().putLong(hosted.world().stateHash()));
    }

    static void save(HostedWorld hosted, ForeignCall call) throws IOException {
        SaveFile.write(Path.of(call.text("path")), hosted.world().saves().save());
    }

    static void load(HostedWorld hosted, ForeignCall call) throws IOException {
        hosted.world().saves().load(SaveFile.read(Path.of(call.text("path"))));
    }

    static void stepLog(HostedWorld hosted, ForeignCall call) throws IOException {
        call.give(call.pointer("ticked"), call.result().putInt(hosted.stepLog() ? 1 : 0));
    }

    static void readParts(HostedWorld hosted, ForeignCall call) {
        int id = call.int32();
        hosted.bodies().listParts(id == 0 ? null : hosted.entity(id), call);
    }

    static void receive(HostedWorld hosted, ForeignCall call) {
        String transport = HeaderCodes.decode(HeaderCodes.TRANSPORTS, "transport", call.int32());
        int player = call.int32();
        hosted.connections().receive(transport, player == 0 ? null : hosted.entity(player), call.bytes("bytes"));
    }
}
