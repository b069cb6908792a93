package ac.motion.api.internal.engine;

import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.OwnerThread;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Plugins;

/** What every layer of a world is built on. Only the code that puts a world together sees it as a whole. */
record Foundation(
        Settings settings,
        Plugins plugins,
        Navigation navigation,
        Roster roster,
        Clock clock,
        ActiveArea area,
        OwnerThread owner,
        Notices notices,
        Warnings warnings,
        Tally tally) {}
