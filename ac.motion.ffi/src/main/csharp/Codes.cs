// The constants of acmotion.h, which says what each means. Later versions may add more.

namespace AcMotion;

/// <summary>Why a call failed.</summary>
public enum Status
{
    Ok = 0,
    BadArgument = 1,
    StaleHandle = 2,
    NoEntity = 3,
    ShortBuffer = 4,
    BadData = 5,
    BadFile = 6,
    Busy = 7,
    WrongState = 8,
    NoRuntime = 9,
    Internal = 10,
}

/// <summary>How server positions are followed.</summary>
public enum Profile
{
    Smooth = 0,
    Retail = 1,
    DeadReckon = 2,
    Snap = 3,
}

/// <summary>What becomes of a body at a place that the game files do not have.</summary>
public enum MissingGeometry
{
    FallbackGround = 0,
    Lose = 1,
    Refuse = 2,
}

/// <summary>What a client may claim that an honest one could not.</summary>
public enum Finding
{
    Speed = 0,
    Teleport = 1,
    Flight = 2,
    Jump = 3,
    Wall = 4,
    State = 5,
}

/// <summary>A world's switches.</summary>
[Flags]
public enum WorldFlags
{
    None = 0,
    Referee = 1,
    DropOutOfView = 2,
    LoginComplete = 4,
    SendRemovals = 8,
    SleepUnseen = 16,
}

/// <summary>What became of a sound request.</summary>
public enum Outcome
{
    Applied = 0,
    Parked = 1,
    Deferred = 2,
    Stale = 3,
    Ignored = 4,
    Blocked = 5,
    NoRoom = 6,
    Refused = 7,
}

/// <summary>Who moves an entity.</summary>
public enum Controller
{
    Server = 0,
    Keys = 1,
    Reports = 2,
    Host = 3,
}

/// <summary>Facts about an entity's game object.</summary>
[Flags]
public enum Traits
{
    None = 0,
    Object = 1,
    Player = 2,
    PlayerKiller = 4,
    PlayerKillerLite = 8,
    Impenetrable = 16,
    IgnoresBarriers = 32,
    PlacedAsIs = 64,
}

/// <summary>What a player does with the keyboard or the mouse.</summary>
public enum KeyAction
{
    Press = 0,
    Release = 1,
    AutorunOn = 2,
    AutorunOff = 3,
    ChargeJump = 4,
    ReleaseJump = 5,
    MouseTurn = 6,
    MouseTurnEnd = 7,
    RunByDefault = 8,
    WalkByDefault = 9,
    LoseKeyboard = 10,
}

/// <summary>The sorts of order.</summary>
public enum OrderKind
{
    State = 0,
    MoveToEntity = 1,
    MoveToPosition = 2,
    TurnToEntity = 3,
    TurnToHeading = 4,
}

/// <summary>Facts about a body in a frame.</summary>
[Flags]
public enum BodyFlags
{
    None = 0,
    InWorld = 1,
    Contact = 2,
    Walkable = 4,
    HasOrder = 8,
}

/// <summary>What a notice tells of.</summary>
public enum NoticeKind
{
    Overflow = 0,
    Warning = 1,
    Created = 2,
    PresenceChanged = 3,
    Removed = 4,
    LeftGround = 5,
    HitGround = 6,
    Teleported = 7,
    EnteredPortalSpace = 8,
    LeftPortalSpace = 9,
    CollisionBegan = 10,
    CollisionEnded = 11,
    HitEnvironment = 12,
    Hook = 13,
    Struck = 14,
    MotionFinished = 15,
    OrderFinished = 16,
    JumpRefused = 17,
    Found = 18,
    EnteredView = 19,
    LeftView = 20,
}

/// <summary>What sort of bytes are received.</summary>
public enum Transport
{
    Message = 0,
    Datagram = 1,
    LogLine = 2,
}

/// <summary>The sorts of query.</summary>
public enum QueryKind
{
    Sweep = 0,
    Sight = 1,
    Ground = 2,
    Cell = 3,
    Room = 4,
    Walk = 5,
}

/// <summary>The entities that a query meets.</summary>
public enum Filter
{
    SolidBodies = 0,
    SolidObjects = 1,
    AllBodies = 2,
    NoBodies = 3,
}

/// <summary>What a query found.</summary>
public enum QueryResult
{
    Clear = 0,
    Hit = 1,
    NoGeometry = 2,
    OtherLevel = 3,
    Fell = 4,
    NoRoom = 5,
}

/// <summary>How far a route gets.</summary>
public enum RouteStatus
{
    Found = 0,
    Nearest = 1,
    NoWay = 2,
}
