/*
 * ac.motion for C and C++: moves every entity in Asheron's Call. This header is the reference. MIT licence.
 *
 * Units. Metres and seconds. +X is east, +Y north and +Z up. Headings are degrees clockwise from north.
 *
 * Errors. A call returns ACM_OK, or another status whose cause acm_last_error() tells. A call that fails changes
 * nothing, unless it says otherwise. A fault inside the engine is a warning notice, and also a line on standard error.
 *
 * Pointers. The caller owns every pointer that it passes, and the library keeps none after the call. None may be NULL
 * unless its comment says so. Text is UTF-8 and ends with a 0. The library returns one pointer of its own, from
 * acm_last_error().
 *
 * Structs. Set `size` to the struct's sizeof, and all that you do not need to 0, which always means the default. Later
 * versions only add fields at the end, constants and functions, so give a switch a default.
 *
 * Lists. A call that fills an array takes the array, its capacity in items, and `count`, which gets the number of items
 * that there are. If that is more than the capacity, the array gets those that fit and the status is ACM_SHORT_BUFFER.
 * The array may be NULL if the capacity is 0. Where the item may grow, `item_size` is its sizeof. Only
 * acm_poll_notices differs: it takes what fits, and the rest wait.
 *
 * Threads. Any thread may use a world, one at a time: a second at once gets ACM_BUSY. Different worlds run in parallel.
 * The library never calls you back. A thread needs 256 KB of free stack. Do not call from a signal handler, or in the
 * child of a fork.
 *
 * Entities are named by their ids in the game, which you choose and which are never 0.
 */
#ifndef ACMOTION_H
#define ACMOTION_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(ACM_BUILDING)
#define ACM_API __declspec(dllexport)
#elif defined(_WIN32)
#define ACM_API __declspec(dllimport)
#else
#define ACM_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The library ---- */

/** This header's version: major * 10000 + minor * 100 + patch. */
#define ACM_VERSION 200

typedef enum acm_status {
    ACM_OK = 0,
    ACM_BAD_ARGUMENT = 1, /**< A NULL, a wrong size, an unknown constant or a number out of range. */
    ACM_STALE_HANDLE = 2, /**< The world has been closed, or was never opened. */
    ACM_NO_ENTITY = 3,    /**< No entity has that id. */
    ACM_SHORT_BUFFER = 4, /**< The result does not fit. Its count or length says what would. */
    ACM_BAD_DATA = 5,     /**< Damaged bytes, or a bad line of a log or a save. */
    ACM_BAD_FILE = 6,     /**< A file is missing, or cannot be read or written. */
    ACM_BUSY = 7,         /**< Another thread is in a call on this world. */
    ACM_WRONG_STATE = 8,  /**< The call makes no sense now. */
    ACM_NO_RUNTIME = 9,   /**< The JVM cannot be found or started. */
    ACM_INTERNAL = 10     /**< The JVM is out of memory or stack, or the library has a fault. Close the world. */
} acm_status;

/** The library's version, in the form of ACM_VERSION. It starts nothing. */
ACM_API uint32_t acm_version(void);

/** Why this thread's latest failed call failed; never NULL. The library owns it, and this thread's next failure
 * overwrites it. */
ACM_API const char *acm_last_error(void);

/**
 * Starts the JVM with settings of your own. You need not call this: any other call starts it with the defaults, or
 * joins a JVM that the process already has. It runs until the process ends.
 *
 * `runtime` is the folder `acmotion-runtime`, or NULL for the one beside the library. `options` are JVM options such as
 * "-Xmx2g", and may be NULL if their count is 0. It is ACM_WRONG_STATE if the library has started already.
 */
ACM_API acm_status acm_start(const char *runtime, const char *const *options, size_t option_count);

/* ---- Values. These structs never grow. ---- */

typedef struct acm_vector {
    float x, y, z;
} acm_vector;

/** A unit quaternion, w first as in the game's messages. */
typedef struct acm_rotation {
    float w, x, y, z;
} acm_rotation;

/**
 * A cell, and metres from the south-west corner of its landblock. A point that you pass in may name only a landblock,
 * such as 0xA9B40000, and then lies outdoors in whichever cell holds it.
 */
typedef struct acm_point {
    uint32_t cell;
    float x, y, z;
} acm_point;

/** The heading of a rotation. */
ACM_API acm_status acm_heading(const acm_rotation *rotation, float *heading);

/** The value of a motion command or a stance, by its name in the game, such as "RunForward" or "HandCombat". */
ACM_API acm_status acm_command(const char *name, uint32_t *command);

/* ---- Worlds ---- */

/** A handle. All zero is no world. The handle of a closed world is never used again. */
typedef struct acm_world {
    uint64_t handle;
} acm_world;

/** How server positions are followed. */
typedef enum acm_profile {
    ACM_PROFILE_SMOOTH = 0,
    ACM_PROFILE_RETAIL = 1,
    ACM_PROFILE_DEAD_RECKON = 2,
    ACM_PROFILE_SNAP = 3
} acm_profile;

/** What becomes of a body at a place that the game files do not have. */
typedef enum acm_missing_geometry {
    ACM_MISSING_FALLBACK_GROUND = 0, /**< It goes on over level ground. */
    ACM_MISSING_LOSE = 1,            /**< It is lost until a position puts it back. */
    ACM_MISSING_REFUSE = 2           /**< The move fails. */
} acm_missing_geometry;

/** What a client may claim that an honest one could not. */
typedef enum acm_finding {
    ACM_FINDING_SPEED = 0,
    ACM_FINDING_TELEPORT = 1,
    ACM_FINDING_FLIGHT = 2,
    ACM_FINDING_JUMP = 3,
    ACM_FINDING_WALL = 4,
    ACM_FINDING_STATE = 5 /**< To move while dead, frozen or in portal space. */
} acm_finding;

/** Bits of acm_world_def.flags. */
enum {
    ACM_WORLD_REFEREE = 1,          /**< Judge clients' reports. See ACM_NOTICE_FOUND. */
    ACM_WORLD_DROP_OUT_OF_VIEW = 2, /**< For a client: remove what has been out of view for 25 s. */
    ACM_WORLD_LOGIN_COMPLETE = 4,   /**< For a client: send LoginComplete on entering the world and after portals. */
    ACM_WORLD_SEND_REMOVALS = 8,    /**< For a server: tell clients of what their views forget. */
    ACM_WORLD_SLEEP_UNSEEN = 16     /**< For a server: from the first view on, landblocks that nobody sees sleep. */
};

typedef struct acm_world_def {
    uint32_t size;
    uint32_t flags;
    /** The folder of the game's DAT files, or NULL for level ground. Each folder is opened once, is shared by all worlds
     * and stays open. */
    const char *game_files;
    double fixed_step; /**< Seconds a tick, from 1/30 to 1. By default ticks vary with the frames, as in retail. */
    acm_profile profile;
    acm_missing_geometry missing_geometry;
    uint32_t max_entities;     /**< 100,000 by default. */
    uint32_t refused_findings; /**< Bits 1 << acm_finding: those that also pull the client back. They imply a referee. */
    uint32_t muted_notices;    /**< Bits 1 << acm_notice_kind: those that you do not want. */
    float view_range;          /**< How near an entity must come to be sent to a client; 112.5 m by default. */
    float view_memory;         /**< How long a client keeps what is out of sight; 25 s by default. */
    float position_interval;   /**< The time between the positions of a moving entity; 1 s by default. */
} acm_world_def;

/** Opens a world, which you must close. */
ACM_API acm_status acm_open_world(const acm_world_def *def, acm_world *world);

/** Frees a world and all that is in it. */
ACM_API acm_status acm_close_world(acm_world world);

/**
 * Lets time pass, and brings every view up to date. Call it once a frame. It is ACM_WRONG_STATE while a million messages
 * wait to be polled.
 */
ACM_API acm_status acm_advance(acm_world world, double seconds);

typedef struct acm_summary {
    uint32_t size;
    uint32_t entity_count;
    double time; /**< The seconds that have passed in the world. */
} acm_summary;

ACM_API acm_status acm_read_summary(acm_world world, acm_summary *summary);

/** A hash of the simulation. Worlds that have had the same calls, in one version of the library, have the same one. */
ACM_API acm_status acm_state_hash(acm_world world, uint64_t *hash);

/** Writes every entity to a file, atomically, in a form that later versions can load. */
ACM_API acm_status acm_save(acm_world world, const char *path);

/** Adds the entities of a save. It is ACM_WRONG_STATE if one of their ids is in use. */
ACM_API acm_status acm_load(acm_world world, const char *path);

/** Prepares to play an event log into a world that has not been advanced, at so many ticks a second. */
ACM_API acm_status acm_open_log(acm_world world, const char *path, double rate);

/**
 * In place of acm_advance: applies the log's events that are due, and runs one tick. `ticked` gets 1, or 0 if the log is
 * over. A bad line is ACM_BAD_DATA. After either, the log is closed.
 */
ACM_API acm_status acm_step_log(acm_world world, uint32_t *ticked);

/* ---- Entities. `outcome` may always be NULL. ---- */

/** What became of a valid request. */
typedef enum acm_outcome {
    ACM_OUTCOME_APPLIED = 0,
    ACM_OUTCOME_PARKED = 1,   /**< It waits for an entity to be created. */
    ACM_OUTCOME_DEFERRED = 2, /**< It takes effect a little later. */
    ACM_OUTCOME_STALE = 3,    /**< Its stamps are older than the entity's. */
    ACM_OUTCOME_IGNORED = 4,  /**< It does not apply to this entity. */
    ACM_OUTCOME_BLOCKED = 5,  /**< Something was in the way. */
    ACM_OUTCOME_NO_ROOM = 6,  /**< The entity does not fit there. */
    ACM_OUTCOME_REFUSED = 7   /**< It is not possible now, as with a jump in mid-air. */
} acm_outcome;

/** Who moves an entity. Keys and jumps are for a player, and any other ignores them. Orders work for all. */
typedef enum acm_controller {
    ACM_CONTROLLER_SERVER = 0,  /**< A server's messages: everybody else on a client. */
    ACM_CONTROLLER_KEYS = 1,    /**< Your keys: the local player. */
    ACM_CONTROLLER_REPORTS = 2, /**< Its own client's messages: a player on a server. */
    ACM_CONTROLLER_HOST = 3     /**< Your orders: a monster on a server. */
} acm_controller;

/** Bits of acm_spawn_def.traits. */
enum {
    ACM_TRAIT_OBJECT = 1, /**< Not a creature: a door, an item or a missile. */
    ACM_TRAIT_PLAYER = 2,
    ACM_TRAIT_PLAYER_KILLER = 4,
    ACM_TRAIT_PLAYER_KILLER_LITE = 8,
    ACM_TRAIT_IMPENETRABLE = 16,     /**< Collides with every player. */
    ACM_TRAIT_IGNORES_BARRIERS = 32, /**< Enters restricted cells. */
    ACM_TRAIT_PLACED_AS_IS = 64      /**< Is placed with no test for room, as corpses are. */
};

/** A physics state with no bit set, since 0 means the default. */
#define ACM_NO_PHYSICS_STATE 0x80000000u

typedef struct acm_spawn_def {
    uint32_t size;
    uint32_t id;
    const char *name;   /**< May be NULL. */
    acm_point position; /**< With the cell 0 it is out of the world, as in a pack. */
    float heading;
    /** Its body in the game files, such as 0x02000001 for a human. The default is a plain one of 0.5 m radius, which walls
     * stop but which is no obstacle to others and cannot be hit. */
    uint32_t setup;
    uint32_t table;         /**< Its motion table; by default the setup's, or else the built-in humanoid. */
    float scale;            /**< 1 by default. */
    uint32_t physics_state; /**< The game's bits; a creature's, 0x400C08, by default. */
    uint32_t traits;
    acm_controller controller;
    float run_rate; /**< For moves and keys; 1 by default, which runs at 4 m/s. A state has its own `speed`. */
} acm_spawn_def;

/**
 * Creates an entity. Any with that id is removed first, which closes its view. With ACM_OUTCOME_NO_ROOM it exists, but is
 * out of the world. The outcome is ACM_OUTCOME_REFUSED if the world has `max_entities` already.
 */
ACM_API acm_status acm_spawn(acm_world world, const acm_spawn_def *def, acm_outcome *outcome);

/** Teleports an entity, and nudges it aside if the spot is taken. */
ACM_API acm_status acm_place(acm_world world, uint32_t id, const acm_point *to, float heading, acm_outcome *outcome);

ACM_API acm_status acm_remove(acm_world world, uint32_t id, acm_outcome *outcome);

/**
 * Gives a player the skills that its run rate and its jump come from, and that the referee judges by. `burden` is a
 * share of a full load. A client learns its player and skills from the server's messages; this also makes an
 * entity with ACM_CONTROLLER_SERVER the local player.
 */
ACM_API acm_status acm_set_skills(acm_world world, uint32_t id, int32_t run, int32_t jump, float burden,
                                  acm_outcome *outcome);

typedef enum acm_key_action {
    ACM_KEY_PRESS = 0,
    ACM_KEY_RELEASE = 1,
    ACM_KEY_AUTORUN_ON = 2,
    ACM_KEY_AUTORUN_OFF = 3,
    ACM_KEY_CHARGE_JUMP = 4,
    ACM_KEY_RELEASE_JUMP = 5,
    ACM_KEY_MOUSE_TURN = 6, /**< At a speed that is limited to -1.5 (left) to 1.5. */
    ACM_KEY_MOUSE_TURN_END = 7,
    ACM_KEY_RUN_BY_DEFAULT = 8,
    ACM_KEY_WALK_BY_DEFAULT = 9,
    ACM_KEY_LOSE_KEYBOARD = 10 /**< Every key comes up. */
} acm_key_action;

/**
 * A player's keyboard and mouse. For a press or a release, `command` is the key: acm_command() of "WalkForward",
 * "WalkBackwards", "TurnLeft", "SideStepRight", "HoldRun", an emote and so on. Otherwise it is 0. `speed` has no
 * default: 1 is normal.
 */
ACM_API acm_status acm_key(acm_world world, uint32_t id, acm_key_action action, uint32_t command, float speed,
                           acm_outcome *outcome);

/** Jumps at once, with a charge that is limited to 0 to 1. */
ACM_API acm_status acm_jump(acm_world world, uint32_t id, float extent, acm_outcome *outcome);

/** Starts one motion, such as an attack, an emote or a stance, and leaves the rest as it is. 1 is normal speed. */
ACM_API acm_status acm_perform(acm_world world, uint32_t id, uint32_t command, float speed, acm_outcome *outcome);

typedef enum acm_order_kind {
    ACM_ORDER_STATE = 0, /**< Keep up a motion. With every default, stand still. */
    ACM_ORDER_MOVE_TO_ENTITY = 1,
    ACM_ORDER_MOVE_TO_POSITION = 2,
    ACM_ORDER_TURN_TO_ENTITY = 3,
    ACM_ORDER_TURN_TO_HEADING = 4
} acm_order_kind;

typedef struct acm_order_def {
    uint32_t size;
    acm_order_kind kind;
    uint32_t stance; /**< The stance to take first; by default it keeps its own. */
    uint32_t target; /**< The entity to move to or turn to; for a state, to stick to. */
    float speed;     /**< Of the walk and the turn, or of a state's `forward`; 1 by default. */

    /* For moves and turns. */
    acm_point destination;
    uint32_t navigates;  /**< 1 to go by a route, round whatever is in the way; by default it goes straight. */
    float heading;       /**< The heading to turn to. A move ends with it if `move_flags` has the bit 0x40. */
    uint32_t move_flags; /**< The game's MovementParameters bits; 0x1EE0F by default. */
    float distance;      /**< How near it must come; 0.6 m by default. */
    float min_distance;  /**< How far to get, when moving away. */
    float fail_distance; /**< How far from the start to give up; by default it never does. */
    float run_rate;      /**< Its run rate from now on; by default it keeps its own. */

    /* For a state. */
    uint32_t forward;     /**< The looping motion, such as RunForward or Sitting; Ready by default. */
    float sidestep_speed; /**< Negative is to the left. */
    float turn_speed;     /**< Negative is to the left. */
} acm_order_def;

/** Gives an entity a state or an order. ACM_NOTICE_ORDER_FINISHED tells how an order ends. */
ACM_API acm_status acm_order(acm_world world, uint32_t id, const acm_order_def *def, acm_outcome *outcome);

/**
 * Creates a missile at a shooter's muzzle, and sends it at 0.5 to 50 m/s to where the target will be. Its own position
 * and controller are not used. A bolt has ACM_TRAIT_OBJECT and the physics state 0x28B48, and an arrow, which falls,
 * 0x28F48. The outcome is ACM_OUTCOME_REFUSED if the target is out of range or the id is taken.
 *
 * Only a target with a setup can be hit, so this needs game files. The missile's first ACM_NOTICE_COLLISION_BEGAN or
 * ACM_NOTICE_HIT_ENVIRONMENT is its hit. Remove it then.
 */
ACM_API acm_status acm_shoot(acm_world world, uint32_t shooter, uint32_t target, const acm_spawn_def *missile,
                             float speed, acm_outcome *outcome);

/* ---- Reading a frame ---- */

/** Bits of acm_body.flags. */
enum {
    ACM_BODY_IN_WORLD = 1, /**< It is in a cell. If not, its poses mean nothing. */
    ACM_BODY_CONTACT = 2,  /**< It rests on something, however steep. */
    ACM_BODY_WALKABLE = 4, /**< It stands on ground that it can walk on. */
    ACM_BODY_HAS_ORDER = 8
};

typedef struct acm_body {
    uint32_t id;
    uint32_t flags;
    acm_point position; /**< Where the simulation has it. */
    acm_rotation rotation;
    acm_point render_position; /**< Where to draw it. This moves evenly at any frame rate. */
    acm_rotation render_rotation;
    acm_vector velocity; /**< Its own, which is zero while only an animation moves it. */
    uint32_t stance;
    uint32_t substate;  /**< The looping motion that it is in. */
    uint32_t animation; /**< The id of the animation now playing, or 0. */
    double frame;       /**< That animation's fractional frame number. */
} acm_body;

/** Lists every entity, in the order of creation. */
ACM_API acm_status acm_read_bodies(acm_world world, size_t item_size, acm_body *bodies, size_t capacity, size_t *count);

/**
 * Lists the entities that are new or have changed since this call last gave them. Those that did not fit come next time.
 * ACM_NOTICE_REMOVED tells of those that have gone.
 */
ACM_API acm_status acm_read_changed_bodies(acm_world world, size_t item_size, acm_body *bodies, size_t capacity,
                                           size_t *count);

/** Where to draw one part of an entity's setup, in the entity's own axes and with its scale. */
typedef struct acm_part {
    uint32_t id;
    uint32_t index;
    acm_vector offset;
    acm_rotation rotation;
} acm_part;

/** Lists the parts of an entity or, with the id 0, of all that are in the world. They go with the render pose. */
ACM_API acm_status acm_read_parts(acm_world world, uint32_t id, size_t item_size, acm_part *parts, size_t capacity,
                                  size_t *count);

/* ---- Notices ---- */

/** What has happened to acm_notice.id, and which other fields tell of it. The rest are 0. */
typedef enum acm_notice_kind {
    ACM_NOTICE_OVERFLOW = 0, /**< `code` older notices were dropped, because 16,384 were waiting. It cannot be muted. */
    ACM_NOTICE_WARNING = 1,  /**< `text`. Something is missing or was dropped. */
    ACM_NOTICE_CREATED = 2,
    ACM_NOTICE_PRESENCE_CHANGED = 3, /**< `code`: 0 placed, 1 held by another, 2 out of the world, 3 lost, 4 removed. */
    ACM_NOTICE_REMOVED = 4,          /**< `code`: 0 deleted, 1 replaced, 2 out of view, 3 all were cleared. */
    ACM_NOTICE_LEFT_GROUND = 5,
    ACM_NOTICE_HIT_GROUND = 6, /**< `velocity`. */
    ACM_NOTICE_TELEPORTED = 7,
    ACM_NOTICE_ENTERED_PORTAL_SPACE = 8,
    ACM_NOTICE_LEFT_PORTAL_SPACE = 9,
    ACM_NOTICE_COLLISION_BEGAN = 10, /**< `other`; the relative `velocity`; `code` is 1 if it ran into the other. */
    ACM_NOTICE_COLLISION_ENDED = 11, /**< `other`. */
    ACM_NOTICE_HIT_ENVIRONMENT = 12, /**< `velocity`. */
    ACM_NOTICE_HOOK = 13,            /**< An animation hook: `code` is its type in the game files; `values`. */
    ACM_NOTICE_STRUCK = 14,          /**< Its attack hook has hit `other`. */
    ACM_NOTICE_MOTION_FINISHED = 15, /**< `code` is the command; `other` is 1 if it played to its end. */
    ACM_NOTICE_ORDER_FINISHED = 16,  /**< `code` is 0 or the game's error code, such as 0x39 for no way; `text`. */
    ACM_NOTICE_JUMP_REFUSED = 17,    /**< `code` is the game's error code; `text`. */
    /** The referee found fault with its client: `code` is an acm_finding; `other` is 1 if the report was refused; the
     * claimed `position`; the evidence in `text`. */
    ACM_NOTICE_FOUND = 18,
    ACM_NOTICE_ENTERED_VIEW = 19, /**< The client of the player `other` has been sent its creation. */
    ACM_NOTICE_LEFT_VIEW = 20     /**< The client of the player `other` no longer has it. */
} acm_notice_kind;

typedef struct acm_notice {
    acm_notice_kind kind;
    uint32_t id;
    uint32_t other;
    uint32_t code;
    acm_vector velocity;
    acm_point position;
    uint32_t values[10]; /**< A hook's values in the order of the game files, each an integer or a float's bits. */
    char text[256];      /**< It may hold names from the wire, so escape it before you show it. */
} acm_notice;

/** Takes the oldest notices, as many as fit. `count` gets how many it took; the rest wait. */
ACM_API acm_status acm_poll_notices(acm_world world, size_t item_size, acm_notice *notices, size_t capacity,
                                    size_t *count);

/* ---- Bytes in and out ---- */

typedef enum acm_transport {
    ACM_TRANSPORT_MESSAGE = 0,  /**< One whole game message, from its opcode on. */
    ACM_TRANSPORT_DATAGRAM = 1, /**< One of the game's UDP datagrams. Nothing is acknowledged. */
    ACM_TRANSPORT_LOG_LINE = 2  /**< One line of an event log, which can say anything. Its time has no effect. */
} acm_transport;

/**
 * Decodes up to 1 MiB, and applies it at once.
 *
 * On a server, `player` is the entity whose client sent the bytes, and all that a client may not say is ignored. With
 * the player 0 the bytes are trusted: they are your server's, or your own. Log lines must have the player 0.
 *
 * Damaged bytes, and a datagram that comes again, are ACM_BAD_DATA. The intact messages of a damaged datagram are still
 * applied, and the world goes on.
 */
ACM_API acm_status acm_receive(acm_world world, acm_transport transport, uint32_t player, const void *bytes,
                               size_t length);

/** Starts to serve a player's client. From the next acm_advance on, messages tell it of all that it can see. */
ACM_API acm_status acm_open_view(acm_world world, uint32_t player);

/** Stops serving a player's client, and forgets its connection. Removing the player does the same. */
ACM_API acm_status acm_close_view(acm_world world, uint32_t player);

/**
 * Takes the oldest message that is to be sent: a whole game message, from its opcode on. `length` gets its length, or 0
 * if there is none. With ACM_SHORT_BUFFER the message stays. `bytes` may be NULL if the capacity is 0.
 *
 * `player` gets the player to whose client it goes, or 0 if it goes to your server. Those to a server are game actions,
 * numbered from 1 in bytes 4 to 7; number them anew if you send others.
 */
ACM_API acm_status acm_poll_message(acm_world world, uint32_t *player, void *bytes, size_t capacity, size_t *length);

/* ---- Questions. They change nothing. ---- */

typedef enum acm_query_kind {
    ACM_QUERY_SWEEP = 0,  /**< The first thing that a sphere of `radius`, or with 0 a ray, meets on the way to `to`. */
    ACM_QUERY_SIGHT = 1,  /**< Whether anything hides `to`. Only the result is given. */
    ACM_QUERY_GROUND = 2, /**< A hit is the first surface below, within `depth` metres; 1,000 by default. */
    ACM_QUERY_CELL = 3,   /**< If the result is clear, `position` has the cell that holds the point. */
    ACM_QUERY_ROOM = 4,   /**< Whether a body like `entity` fits there or near by, and where it would stand. */
    ACM_QUERY_WALK = 5    /**< Whether `entity` could walk to within `radius` of `to`, and where it would end. */
} acm_query_kind;

/** The entities that a query meets. Terrain, walls and scenery always count. */
typedef enum acm_filter {
    ACM_FILTER_SOLID_BODIES = 0,  /**< All that stop a walker. */
    ACM_FILTER_SOLID_OBJECTS = 1, /**< Those of them that are not creatures, such as closed doors. */
    ACM_FILTER_ALL_BODIES = 2,
    ACM_FILTER_NO_BODIES = 3
} acm_filter;

typedef struct acm_query_def {
    uint32_t size;
    acm_query_kind kind;
    acm_point from;
    acm_point to;
    float radius;
    float depth;
    acm_filter filter;
    uint32_t entity; /**< Who asks. Only a room or a walk needs one. The query does not meet it. */
} acm_query_def;

typedef enum acm_result {
    ACM_RESULT_CLEAR = 0,       /**< Nothing is in the way, there is room, or the walker arrived. */
    ACM_RESULT_HIT = 1,         /**< Something is in the way. */
    ACM_RESULT_NO_GEOMETRY = 2, /**< It cannot be told. */
    ACM_RESULT_OTHER_LEVEL = 3, /**< The walker ended over or under its goal. */
    ACM_RESULT_FELL = 4,        /**< The walker lost its footing. */
    ACM_RESULT_NO_ROOM = 5      /**< The walker does not fit where it was to start. */
} acm_result;

typedef struct acm_answer {
    uint32_t size;
    acm_result result;
    acm_point position; /**< Where the query ended. */
    float distance;     /**< How far it went. */
    acm_vector normal;  /**< Of what it met. */
    uint32_t entity;    /**< The entity that it met, or 0. */
} acm_answer;

ACM_API acm_status acm_query(acm_world world, const acm_query_def *def, acm_answer *answer);

/** Lists the ids of the entities within so many metres of a point, in the order of creation. */
ACM_API acm_status acm_find_neighbours(acm_world world, const acm_point *centre, float radius, uint32_t *ids,
                                       size_t capacity, size_t *count);

typedef enum acm_route_status {
    ACM_ROUTE_FOUND = 0,
    ACM_ROUTE_NEAREST = 1, /**< It ends at the nearest place that can be reached. */
    ACM_ROUTE_NO_WAY = 2   /**< The entity can get no nearer than it is. */
} acm_route_status;

typedef struct acm_route {
    uint32_t size;
    acm_route_status status;
    float length;
    uint32_t barrier; /**< If it ends short: the entity, such as a closed door, in front of which it ends, or 0. */
} acm_route;

/**
 * Finds a way for an entity, and lists its waypoints from the start on. The search is made at once, however long it
 * takes; an order that `navigates` spreads it over ticks.
 */
ACM_API acm_status acm_find_route(acm_world world, uint32_t id, const acm_point *to, acm_route *route,
                                  acm_point *waypoints, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
