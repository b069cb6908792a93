package ac.motion.cli.play;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Key;
import java.io.IOException;
import java.util.List;

/**
 * One page's game, and the commands that the page sends it. A command is a line of words: the page's clock in
 * milliseconds, a verb, and its values. That clock is the game's only one, so a hidden page costs nothing.
 */
final class Seat implements AutoCloseable {
    /** A longer gap between two commands, in seconds, is a pause. */
    private static final double LONGEST_GAP = 0.5;

    private final String page;
    private final Game game;
    private double clock = Double.NaN;

    Seat(String page, Venue venue) throws IOException {
        this.page = page;
        game = new Game(venue);
    }

    boolean isOf(String otherPage) {
        return page.equals(otherPage);
    }

    Game game() {
        return game;
    }

    /** Lets time pass up to a command, and carries it out. One that makes no sense throws {@link IllegalArgumentException}. */
    void obey(String line) {
        List<String> words = List.of(line.split(" "));
        double time = number(words, 0, Double.MAX_VALUE) / 1000;
        if (time > clock) {
            game.advance(Math.min(LONGEST_GAP, time - clock));
        }
        clock = time < clock ? clock : time;
        switch (word(words, 1)) {
            case "wait" -> {}
            case "press" -> key(Key.Kind.PRESS, MotionCommand.named(word(words, 2)));
            case "release" -> key(Key.Kind.RELEASE, MotionCommand.named(word(words, 2)));
            case "charge" -> key(Key.Kind.CHARGE_JUMP, MotionCommand.INVALID);
            case "jump" -> key(Key.Kind.RELEASE_JUMP, MotionCommand.INVALID);
            case "blur" -> key(Key.Kind.LOSE_KEYBOARD, MotionCommand.INVALID);
            case "use" -> game.server().useDoor();
            case "hunt" -> game.server().setHunting(number(words, 2, 1) > 0);
            case "link" ->
                game.setLink(new Downlink.Conditions(
                        number(words, 2, 5000) / 1000,
                        number(words, 3, 5000) / 1000,
                        number(words, 4, 100) / 100,
                        number(words, 5, 5000) / 1000));
            default -> throw new IllegalArgumentException("its verb is unknown");
        }
    }

    private void key(Key.Kind kind, MotionCommand command) {
        game.key(Key.builder(Realm.PLAYER, kind).command(command).build());
    }

    private static String word(List<String> words, int index) {
        if (index >= words.size()) {
            throw new IllegalArgumentException("it has too few words");
        }
        return words.get(index);
    }

    private static double number(List<String> words, int index, double most) {
        double value = Double.parseDouble(word(words, index));
        if (!(value >= 0 && value <= most)) {
            throw new IllegalArgumentException("word " + (index + 1) + " is out of range");
        }
        return value;
    }

    @Override
    public void close() {
        game.close();
    }
}
