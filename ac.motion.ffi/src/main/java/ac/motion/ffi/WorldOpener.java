package ac.motion.ffi;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Finding;
import ac.motion.api.view.ViewSettings;
import ac.motion.dat.GameFiles;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Builds a world from an {@code acm_world_def}, and keeps the game files that worlds share. */
final class WorldOpener {
    static final int DEF_BYTES = 56;

    private static final int REFEREE = 1;
    private static final int DROP_OUT_OF_VIEW = 2;
    private static final int LOGIN_COMPLETE = 4;
    private static final int SEND_REMOVALS = 8;
    private static final int SLEEP_UNSEEN = 16;
    private static final int FLAG_COUNT = 5;

    private final Map<Path, GameFiles> gameFiles = new ConcurrentHashMap<>();

    HostedWorld open(ByteBuffer def, ForeignCall call) {
        int flags = ValueStructs.bits("flags", def.getInt(), FLAG_COUNT);
        WorldBuilder builder = MotionWorld.builder()
                .dropOutOfView((flags & DROP_OUT_OF_VIEW) != 0)
                .sendLoginComplete((flags & LOGIN_COMPLETE) != 0);
        long folder = def.getLong();
        if (folder != 0) {
            builder.with(gameFiles.computeIfAbsent(
                    Path.of(call.textAt(folder)).toAbsolutePath().normalize(), GameFiles::open));
        }
        double fixedStep = def.getDouble();
        if (fixedStep != 0) {
            builder.fixedStep(fixedStep);
        }
        builder.profile(HeaderCodes.decode(HeaderCodes.PROFILES, "profile", def.getInt()));
        builder.missingGeometry(HeaderCodes.decode(HeaderCodes.MISSING_GEOMETRY, "missing_geometry", def.getInt()));
        int maxEntities = def.getInt();
        if (maxEntities != 0) {
            builder.maxEntities(maxEntities);
        }
        List<Finding.Kind> refused = HeaderCodes.decodeBits(HeaderCodes.FINDINGS, "refused_findings", def.getInt());
        if ((flags & REFEREE) != 0 || !refused.isEmpty()) {
            builder.referee(refused.toArray(new Finding.Kind[0]));
        }
        NoticeQueue notices = new NoticeQueue(def.getInt());
        ViewSettings.Builder views = ViewSettings.builder()
                .range(ValueStructs.or(def.getFloat(), ViewSettings.DEFAULTS.range()))
                .memory(ValueStructs.or(def.getFloat(), ViewSettings.DEFAULTS.memory()))
                .positionInterval(ValueStructs.or(def.getFloat(), ViewSettings.DEFAULTS.positionInterval()))
                .sendsRemovals((flags & SEND_REMOVALS) != 0)
                .sleepsUnseen((flags & SLEEP_UNSEEN) != 0);
        MessageQueue messages = new MessageQueue();
        return new HostedWorld(build(builder.outgoing(messages::addForServer)), views, notices, messages);
    }

    /** In a JVM that the library has joined, only this class's loader has the providers. */
    private static MotionWorld build(WorldBuilder builder) {
        Thread thread = Thread.currentThread();
        ClassLoader hosts = thread.getContextClassLoader();
        thread.setContextClassLoader(WorldOpener.class.getClassLoader());
        try {
            return builder.build();
        } finally {
            thread.setContextClassLoader(hosts);
        }
    }
}
