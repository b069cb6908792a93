package ac.motion.ffi;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Position;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Every function of the header, by name. It turns whatever one throws into a status and a text. */
final class ForeignFunctions {
    /** The size of {@code last_error} in bridge.c. */
    private static final int ERROR_BYTES = 1024;

    private static final int ANY_CELL = 0x01010001;

    private final List<String> names = new ArrayList<>();
    private final List<Implementation> implementations = new ArrayList<>();
    private final WorldHandles worlds = new WorldHandles();
    private final WorldOpener opener = new WorldOpener();

    ForeignFunctions() {
        add("acm_heading", ForeignFunctions::heading);
        add("acm_command", ForeignFunctions::command);
        add("acm_open_world", this::openWorld);
        add("acm_close_world", call -> worlds.close(call.int64()));
        addOnWorld("acm_advance", (hosted, call) -> hosted.advance(call.float64()));
        addOnWorld("acm_read_summary", WorldCalls::readSummary);
        addOnWorld("acm_state_hash", WorldCalls::stateHash);
        addOnWorld("acm_save", WorldCalls::save);
        addOnWorld("acm_load", WorldCalls::load);
        addOnWorld("acm_open_log", (hosted, call) -> hosted.openLog(Path.of(call.text("path")), call.float64()));
        addOnWorld("acm_step_log", WorldCalls::stepLog);
        addOnWorld("acm_spawn", EntityCalls::spawn);
        addOnWorld("acm_place", EntityCalls::place);
        addOnWorld("acm_remove", EntityCalls::remove);
        addOnWorld("acm_set_skills", EntityCalls::setSkills);
        addOnWorld("acm_key", EntityCalls::key);
        addOnWorld("acm_jump", EntityCalls::jump);
        addOnWorld("acm_perform", EntityCalls::perform);
        addOnWorld("acm_order", EntityCalls::order);
        addOnWorld("acm_shoot", EntityCalls::shoot);
        addOnWorld("acm_read_bodies", (hosted, call) -> hosted.bodies().listAll(call));
        addOnWorld("acm_read_changed_bodies", (hosted, call) -> hosted.bodies().listChanged(call));
        addOnWorld("acm_read_parts", WorldCalls::readParts);
        addOnWorld("acm_poll_notices", (hosted, call) -> hosted.notices().poll(call));
        addOnWorld("acm_receive", WorldCalls::receive);
        addOnWorld("acm_open_view", (hosted, call) -> hosted.connections().openView(hosted.entity(call.int32())));
        addOnWorld("acm_close_view", (hosted, call) -> hosted.connections().close(call.int32()));
        addOnWorld("acm_poll_message", (hosted, call) -> hosted.messages().poll(call));
        addOnWorld("acm_query", QueryCalls::query);
        addOnWorld("acm_find_neighbours", QueryCalls::findNeighbours);
        addOnWorld("acm_find_route", QueryCalls::findRoute);
    }

    /** A function's number, or 0 if there is none of that name. */
    int find(String name) {
        return names.indexOf(name) + 1;
    }

    /** Returns the status. The cause of a failure is written at the address {@code error}. */
    @SuppressWarnings("EnumOrdinal") // HeaderTest holds the order to the header.
    int run(int function, ForeignCall call, long error) {
        try {
            implementations.get(function - 1).run(call);
            return CallStatus.OK.ordinal();
        } catch (IOException | RuntimeException | Error thrown) {
            CallStatus status = CallStatus.of(thrown);
            String text = names.get(function - 1) + ": " + describe(thrown, status);
            call.give(error, ValueStructs.putText(call.result(), text, ERROR_BYTES));
            return status.ordinal();
        }
    }

    private static String describe(Throwable thrown, CallStatus status) {
        if (thrown instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file or folder";
        }
        // Java's other errors about files give only a path, and leave the cause to the name of their class.
        boolean explainsItself = status != CallStatus.INTERNAL
                && !(thrown instanceof FileSystemException failure && failure.getReason() == null);
        return explainsItself ? String.valueOf(thrown.getMessage()) : thrown.toString();
    }

    private void add(String name, Implementation implementation) {
        names.add(name);
        implementations.add(implementation);
    }

    private void addOnWorld(String name, OnWorld implementation) {
        add(name, call -> {
            HostedWorld hosted = worlds.enter(call.int64());
            try {
                implementation.run(hosted, call);
            } finally {
                hosted.leave();
            }
        });
    }

    private void openWorld(ForeignCall call) {
        ByteBuffer def = call.definition(WorldOpener.DEF_BYTES);
        long handle = call.pointer("world");
        call.give(handle, call.result().putLong(worlds.add(opener.open(def, call))));
    }

    private static void heading(ForeignCall call) {
        ByteBuffer in = call.value("rotation", ValueStructs.ROTATION_BYTES);
        Position turned = Position.of(ANY_CELL, 0, 0, 0, in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
        call.give(call.pointer("heading"), call.result().putFloat(turned.heading()));
    }

    private static void command(ForeignCall call) {
        MotionCommand command = MotionCommand.named(call.text("name"));
        call.give(call.pointer("command"), call.result().putInt(command.value()));
    }

    private interface Implementation {
        void run(ForeignCall call) throws IOException;
    }

    /** A function whose first argument is a world, which the calling thread has to itself. */
    private interface OnWorld {
        void run(HostedWorld hosted, ForeignCall call) throws IOException;
    }
}
