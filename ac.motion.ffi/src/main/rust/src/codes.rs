//! The constants of `acmotion.h`. They are not Rust enums, because a later library may give values that are not here.

macro_rules! codes {
    ($(#[$doc:meta])* $name:ident { $($constant:ident = $value:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name(pub u32);

        impl $name {
            $(pub const $constant: Self = Self($value);)*
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self.0 {
                    $($value => f.write_str(stringify!($constant)),)*
                    other => write!(f, "{other:#x}"),
                }
            }
        }
    };
}

macro_rules! flags {
    ($(#[$doc:meta])* $name:ident $constants:tt) => {
        codes! { $(#[$doc])* $name $constants }

        impl $name {
            /// Whether all of those flags are set.
            pub fn contains(self, flags: Self) -> bool {
                self.0 & flags.0 == flags.0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

codes! {
    /// Why a call failed.
    Status {
        OK = 0,
        BAD_ARGUMENT = 1,
        STALE_HANDLE = 2,
        NO_ENTITY = 3,
        SHORT_BUFFER = 4,
        BAD_DATA = 5,
        BAD_FILE = 6,
        BUSY = 7,
        WRONG_STATE = 8,
        NO_RUNTIME = 9,
        INTERNAL = 10,
    }
}

codes! {
    /// How server positions are followed.
    Profile {
        SMOOTH = 0,
        RETAIL = 1,
        DEAD_RECKON = 2,
        SNAP = 3,
    }
}

codes! {
    /// What becomes of a body at a place that the game files do not have.
    MissingGeometry {
        FALLBACK_GROUND = 0,
        LOSE = 1,
        REFUSE = 2,
    }
}

codes! {
    /// What a client may claim that an honest one could not.
    Finding {
        SPEED = 0,
        TELEPORT = 1,
        FLIGHT = 2,
        JUMP = 3,
        WALL = 4,
        STATE = 5,
    }
}

flags! {
    /// A world's switches.
    WorldFlags {
        REFEREE = 1,
        DROP_OUT_OF_VIEW = 2,
        LOGIN_COMPLETE = 4,
        SEND_REMOVALS = 8,
        SLEEP_UNSEEN = 16,
    }
}

codes! {
    /// What became of a sound request.
    Outcome {
        APPLIED = 0,
        PARKED = 1,
        DEFERRED = 2,
        STALE = 3,
        IGNORED = 4,
        BLOCKED = 5,
        NO_ROOM = 6,
        REFUSED = 7,
    }
}

codes! {
    /// Who moves an entity.
    Controller {
        SERVER = 0,
        KEYS = 1,
        REPORTS = 2,
        HOST = 3,
    }
}

flags! {
    /// Facts about an entity's game object.
    Traits {
        OBJECT = 1,
        PLAYER = 2,
        PLAYER_KILLER = 4,
        PLAYER_KILLER_LITE = 8,
        IMPENETRABLE = 16,
        IGNORES_BARRIERS = 32,
        PLACED_AS_IS = 64,
    }
}

codes! {
    /// What a player does with the keyboard or the mouse.
    KeyAction {
        PRESS = 0,
        RELEASE = 1,
        AUTORUN_ON = 2,
        AUTORUN_OFF = 3,
        CHARGE_JUMP = 4,
        RELEASE_JUMP = 5,
        MOUSE_TURN = 6,
        MOUSE_TURN_END = 7,
        RUN_BY_DEFAULT = 8,
        WALK_BY_DEFAULT = 9,
        LOSE_KEYBOARD = 10,
    }
}

codes! {
    /// The sorts of order.
    OrderKind {
        STATE = 0,
        MOVE_TO_ENTITY = 1,
        MOVE_TO_POSITION = 2,
        TURN_TO_ENTITY = 3,
        TURN_TO_HEADING = 4,
    }
}

flags! {
    /// Facts about a body in a frame.
    BodyFlags {
        IN_WORLD = 1,
        CONTACT = 2,
        WALKABLE = 4,
        HAS_ORDER = 8,
    }
}

codes! {
    /// What a notice tells of.
    NoticeKind {
        OVERFLOW = 0,
        WARNING = 1,
        CREATED = 2,
        PRESENCE_CHANGED = 3,
        REMOVED = 4,
        LEFT_GROUND = 5,
        HIT_GROUND = 6,
        TELEPORTED = 7,
        ENTERED_PORTAL_SPACE = 8,
        LEFT_PORTAL_SPACE = 9,
        COLLISION_BEGAN = 10,
        COLLISION_ENDED = 11,
        HIT_ENVIRONMENT = 12,
        HOOK = 13,
        STRUCK = 14,
        MOTION_FINISHED = 15,
        ORDER_FINISHED = 16,
        JUMP_REFUSED = 17,
        FOUND = 18,
        ENTERED_VIEW = 19,
        LEFT_VIEW = 20,
    }
}

codes! {
    /// What sort of bytes are received.
    Transport {
        MESSAGE = 0,
        DATAGRAM = 1,
        LOG_LINE = 2,
    }
}

codes! {
    /// The sorts of query.
    QueryKind {
        SWEEP = 0,
        SIGHT = 1,
        GROUND = 2,
        CELL = 3,
        ROOM = 4,
        WALK = 5,
    }
}

codes! {
    /// The entities that a query meets.
    Filter {
        SOLID_BODIES = 0,
        SOLID_OBJECTS = 1,
        ALL_BODIES = 2,
        NO_BODIES = 3,
    }
}

codes! {
    /// What a query found.
    QueryResult {
        CLEAR = 0,
        HIT = 1,
        NO_GEOMETRY = 2,
        OTHER_LEVEL = 3,
        FELL = 4,
        NO_ROOM = 5,
    }
}

codes! {
    /// How far a route gets.
    RouteStatus {
        FOUND = 0,
        NEAREST = 1,
        NO_WAY = 2,
    }
}
