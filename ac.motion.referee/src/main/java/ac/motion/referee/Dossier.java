package ac.motion.referee;

import ac.motion.api.entity.Finding;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.query.Obstruction;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.PlayerJudge;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;

/** One player's record: it takes each report through the checks, so that one cheat gives one kind of finding. */
final class Dossier implements PlayerJudge {
    private final Abilities abilities = new Abilities();
    private final HeldKeys keys = new HeldKeys();
    private final DistanceCheck distance = new DistanceCheck();
    private final PaceCheck pace = new PaceCheck();
    private final FlightCheck flight = new FlightCheck();
    private final StateCheck state = new StateCheck();
    private final Leg leg = new Leg();

    @Override
    public void judge(ReportContext player, MotionEvent report) {
        PositionView claimed = player.claimed();
        if (claimed != null) {
            leg.measure(player, claimed);
            judgePlace(player, report);
        }
        if (report instanceof Input input) {
            keys.take(input.keys());
            keys.judgeSpeeds(player, abilities);
            abilities.keysChanged(player, keys);
        } else if (report instanceof Jump jump) {
            TakeOffs.judge(player, jump, abilities);
            distance.jumped(player);
            pace.leftGround(player);
            flight.jumped(jump);
        }
        if (player.isExcused()) {
            forgive();
        }
    }

    /** Forgets all that the reports so far have counted against the player. */
    private void forgive() {
        distance.forgive();
        pace.forgive();
        flight.restart();
        state.forgive();
    }

    private void judgePlace(ReportContext player, MotionEvent report) {
        state.judge(player, leg);
        if (state.mayHold(player)) {
            flight.pause();
        }
        boolean leaps = distance.judgeLeap(player, leg, abilities);
        if (leaps) {
            flight.restart();
            return;
        }
        if (abilities.knowsRunRate() && !distance.judgeSpeed(player, leg, abilities, keys)) {
            pace.judge(player, leg, abilities, keys);
        }
        if (!flight.judge(player, report, leg, abilities) && player.obstruction() != Obstruction.NONE) {
            String what = switch (player.obstruction()) {
                case DOOR -> "a door";
                case CREATURE -> "a creature";
                default -> "geometry";
            };
            player.accuse(
                    Finding.Kind.WALL,
                    Evidence.of("no walk or jump leads to a place %.1f m away; ", leg.length()) + what
                            + " is in the way");
        }
    }

    @Override
    public void hostChanged(ReportContext player, MotionEvent event) {
        abilities.hostChanged(player, event);
        state.hostChanged(player, keys);
    }

    @Override
    public void placed(ReportContext player) {
        flight.restart();
        pace.leftGround(player);
    }

    @Override
    public PlayerJudge copy() {
        Dossier copy = new Dossier();
        copy.abilities.set(abilities);
        copy.keys.set(keys);
        copy.distance.set(distance);
        copy.pace.set(pace);
        copy.flight.set(flight);
        copy.state.set(state);
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        abilities.hash(hash);
        keys.hash(hash);
        distance.hash(hash);
        pace.hash(hash);
        flight.hash(hash);
        state.hash(hash);
    }
}
