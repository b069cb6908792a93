package ac.motion.api.internal.control;

import ac.motion.api.body.Controller;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.player.Keyboard;
import ac.motion.api.internal.player.Reporter;
import ac.motion.api.profile.Profile;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A world's four policies. A body's rules are always one of them. */
public final class Policies {
    private final Map<Controller, Policy> byController = new EnumMap<>(Controller.class);
    private final Roster roster;

    public Policies(
            Profile profile,
            Roster roster,
            Keyboard keyboard,
            Reporter reporter,
            Contributors contributors,
            Flight flight) {
        this.roster = roster;
        byController.put(Controller.SERVER, new ServerPolicy(profile, contributors, flight));
        byController.put(Controller.KEYS, new KeysPolicy(profile, keyboard, reporter, contributors, flight));
        byController.put(Controller.REPORTS, new ReportsPolicy(profile));
        byController.put(Controller.HOST, new HostPolicy(profile));
    }

    public static Policy of(Body body) {
        return (Policy) body.rules();
    }

    public Policy of(Controller controller) {
        return Objects.requireNonNull(byController.get(controller));
    }

    public void assign(Body body, Controller controller) {
        roster.setRules(body, of(controller));
    }
}
