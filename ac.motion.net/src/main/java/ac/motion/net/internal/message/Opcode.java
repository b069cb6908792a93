package ac.motion.net.internal.message;

import java.util.HexFormat;

/** The opcodes of the messages about objects and motion, under their retail names. */
public final class Opcode {
    public static final int LOGIN_COMPLETE = 0x00A1;
    public static final int POSITION_AND_MOVEMENT = 0xF619;
    public static final int JUMP = 0xF61B;
    public static final int MOVE_TO_STATE = 0xF61C;
    public static final int CREATE_OBJECT = 0xF745;
    public static final int PLAYER_CREATE = 0xF746;
    public static final int DELETE_OBJECT = 0xF747;
    public static final int UPDATE_POSITION = 0xF748;
    public static final int PARENT_EVENT = 0xF749;
    public static final int PICKUP_EVENT = 0xF74A;
    public static final int SET_STATE = 0xF74B;
    public static final int UPDATE_MOTION = 0xF74C;
    public static final int VECTOR_UPDATE = 0xF74E;
    public static final int PLAYER_TELEPORT = 0xF751;
    public static final int AUTONOMOUS_POSITION = 0xF753;
    public static final int GAME_EVENT = 0xF7B0;
    public static final int GAME_ACTION = 0xF7B1;
    public static final int UPDATE_OBJECT = 0xF7DB;

    private Opcode() {}

    /** An opcode as {@code 0xF748}. */
    public static String format(int opcode) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(opcode).substring((opcode >>> 16) == 0 ? 4 : 0);
    }
}
