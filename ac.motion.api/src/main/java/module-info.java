import org.jspecify.annotations.NullMarked;

/** The world, its value types and events, and the interfaces that providers implement. */
@NullMarked
module ac.motion.api {
    requires transitive org.joml;
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports ac.motion.api;
    exports ac.motion.api.asset;
    exports ac.motion.api.body;
    exports ac.motion.api.collision;
    exports ac.motion.api.combat;
    exports ac.motion.api.command;
    exports ac.motion.api.entity;
    exports ac.motion.api.event;
    exports ac.motion.api.navigation;
    exports ac.motion.api.profile;
    exports ac.motion.api.query;
    exports ac.motion.api.space;
    exports ac.motion.api.spi;
    exports ac.motion.api.state;
    exports ac.motion.api.view;

    uses ac.motion.api.spi.AdjustOffsetContributor;
    uses ac.motion.api.spi.Animator;
    uses ac.motion.api.spi.CollisionResolver;
    uses ac.motion.api.spi.GeometryProvider;
    uses ac.motion.api.spi.MotionTableProvider;
    uses ac.motion.api.spi.MoveToDriver;
    uses ac.motion.api.spi.RouteFinder;
    uses ac.motion.api.spi.ReportJudge;
    uses ac.motion.api.spi.TransportDecoder;
}
