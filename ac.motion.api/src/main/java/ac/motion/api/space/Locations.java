package ac.motion.api.space;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Positions as players write them: map coordinates, and the text of the game's {@code /loc} command. */
public final class Locations {
    private static final double METRES_PER_MAP_UNIT = 240;
    /** The middle of the map, in map units from the world's south-west corner. */
    private static final double MAP_CENTRE = 101.95;

    private static final String NUMBER = "([-+]?\\d{1,12}(?:\\.\\d{0,45})?(?:[eE][-+]?\\d{1,3})?)";
    private static final String MAP_NUMBER = "(\\d{1,3}(?:\\.\\d{1,12})?)";
    private static final Pattern MAP =
            Pattern.compile(MAP_NUMBER + "\\s*+([NS])[\\s,]*+" + MAP_NUMBER + "\\s*+([EW])", Pattern.CASE_INSENSITIVE);
    private static final Pattern LOC = Pattern.compile(
            "(?:Your location is:\\s*+)?(?:0x)?(\\p{XDigit}{8})\\s*+\\[\\s*+" + NUMBER + ("[\\s,]++" + NUMBER).repeat(2)
                    + "\\s*+]\\s*+" + NUMBER + ("[\\s,]++" + NUMBER).repeat(3),
            Pattern.CASE_INSENSITIVE);

    private Locations() {}

    /** The map coordinates of a position, such as {@code 42.1N, 33.6E}. They mean nothing for one in a dungeon. */
    public static String toMapText(PositionView position) {
        return mapPart(position.worldY(), 'N', 'S') + ", " + mapPart(position.worldX(), 'E', 'W');
    }

    /**
     * The outdoor position at map coordinates, facing north. They hold no height, so that is given in metres.
     *
     * @throws IllegalArgumentException if the text is not of that form, or names a place off the map
     */
    public static Position fromMapText(String text, float z) {
        Matcher parts = match(MAP, text, "map coordinates, such as 42.1N, 33.6E");
        double north = metres(parts.group(1), parts.group(2).equalsIgnoreCase("N"));
        double east = metres(parts.group(3), parts.group(4).equalsIgnoreCase("E"));
        int cell =
                CellId.outdoor((int) Math.floor(east / CellId.CELL_SIZE), (int) Math.floor(north / CellId.CELL_SIZE));
        if (cell == CellId.NOWHERE) {
            throw new IllegalArgumentException(text.strip() + " is off the map");
        }
        return Position.of(cell, (float) (east % CellId.BLOCK_SIZE), (float) (north % CellId.BLOCK_SIZE), z, 0);
    }

    /** A position as {@code /loc} prints it: the cell, the origin in brackets, and the rotation with w first. */
    public static String toLocText(PositionView at) {
        return String.format(
                Locale.ROOT,
                "0x%08X [%.6f %.6f %.6f] %.6f %.6f %.6f %.6f",
                at.cell(),
                at.x(),
                at.y(),
                at.z(),
                at.qw(),
                at.qx(),
                at.qy(),
                at.qz());
    }

    /**
     * The position that {@code /loc} printed, with or without the words before it.
     *
     * @throws IllegalArgumentException if the text is not of that form, or is no possible position
     */
    public static Position fromLocText(String text) {
        Matcher parts = match(LOC, text, "a location, such as 0xA9B40019 [84 7.1 94] 1 0 0 0");
        float[] n = new float[7];
        for (int i = 0; i < n.length; i++) {
            n[i] = Float.parseFloat(parts.group(i + 2));
        }
        return Position.of(Integer.parseUnsignedInt(parts.group(1), 16), n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    }

    private static Matcher match(Pattern pattern, String text, String expected) {
        Matcher matcher = pattern.matcher(text.strip());
        if (!matcher.matches()) {
            throw new IllegalArgumentException("expected " + expected);
        }
        return matcher;
    }

    private static String mapPart(double metres, char positive, char negative) {
        long tenths = Math.round((metres / METRES_PER_MAP_UNIT - MAP_CENTRE) * 10);
        return Math.abs(tenths) / 10 + "." + Math.abs(tenths) % 10 + (tenths < 0 ? negative : positive);
    }

    private static double metres(String units, boolean positive) {
        return (MAP_CENTRE + (positive ? 1 : -1) * Double.parseDouble(units)) * METRES_PER_MAP_UNIT;
    }
}
