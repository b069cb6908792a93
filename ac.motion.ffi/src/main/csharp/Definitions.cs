// The structs that go into the library, laid out as in acmotion.h, which says what each field means.
// What is left at 0 has its default.

using System.Runtime.InteropServices;

namespace AcMotion;

/// <summary>A world's settings.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct WorldDef
{
    internal uint Size;
    public WorldFlags Flags;
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string? GameFiles;
    public double FixedStep;
    public Profile Profile;
    public MissingGeometry MissingGeometry;
    public uint MaxEntities;
    /// <summary>See <see cref="Library.Bits(Finding[])"/>.</summary>
    public uint RefusedFindings;
    /// <summary>See <see cref="Library.Bits(NoticeKind[])"/>.</summary>
    public uint MutedNotices;
    public float ViewRange;
    public float ViewMemory;
    public float PositionInterval;
}

/// <summary>A new entity.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct SpawnDef
{
    /// <summary>A physics state with no bit set, since 0 means the default.</summary>
    public const uint NoPhysicsState = 0x80000000;

    internal uint Size;
    public uint Id;
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string? Name;
    public Point Position;
    public float Heading;
    public uint Setup;
    public uint Table;
    public float Scale;
    public uint PhysicsState;
    public Traits Traits;
    public Controller Controller;
    public float RunRate;
}

/// <summary>A state to keep up, or an order to move or turn.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct OrderDef
{
    internal uint Size;
    public OrderKind Kind;
    public uint Stance;
    public uint Target;
    public float Speed;
    public Point Destination;
    [MarshalAs(UnmanagedType.Bool)]
    public bool Navigates;
    public float Heading;
    public uint MoveFlags;
    public float Distance;
    public float MinDistance;
    public float FailDistance;
    public float RunRate;
    public uint Forward;
    public float SidestepSpeed;
    public float TurnSpeed;
}

/// <summary>A question about geometry and bodies.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct QueryDef
{
    internal uint Size;
    public QueryKind Kind;
    public Point From;
    public Point To;
    public float Radius;
    public float Depth;
    public Filter Filter;
    public uint Entity;
}
