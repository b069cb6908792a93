// The structs that come out of the library, laid out as in acmotion.h, which says what each field means.

using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

namespace AcMotion;

/// <summary>A cell, or only its landblock such as 0xA9B40000, and metres from that landblock's south-west corner.</summary>
public readonly record struct Point(uint Cell, float X, float Y, float Z);

/// <summary>A unit quaternion, W first as in the game's messages.</summary>
public readonly record struct Rotation(float W, float X, float Y, float Z)
{
    /// <summary>Degrees clockwise from north.</summary>
    public float ToHeading()
    {
        Native.Check(Native.acm_heading(this, out float heading));
        return heading;
    }

    public Quaternion ToQuaternion() => new(X, Y, Z, W);
}

/// <summary>An entity in one frame.</summary>
public readonly record struct Body(
    uint Id,
    BodyFlags Flags,
    Point Position,
    Rotation Rotation,
    Point RenderPosition,
    Rotation RenderRotation,
    Vector3 Velocity,
    uint Stance,
    uint Substate,
    uint Animation,
    double Frame);

/// <summary>Where to draw one part of an entity, in the entity's own axes.</summary>
public readonly record struct Part(uint Id, uint Index, Vector3 Offset, Rotation Rotation);

/// <summary>What a query found.</summary>
public readonly record struct Answer(QueryResult Result, Point Position, float Distance, Vector3 Normal, uint Entity);

/// <summary>The way that one entity can walk to a place.</summary>
public sealed record Route(RouteStatus Status, float Length, uint Barrier, IReadOnlyList<Point> Waypoints);

/// <summary>Something that has happened. The header says which fields each kind has.</summary>
public readonly record struct Notice(
    NoticeKind Kind,
    uint Id,
    uint Other,
    uint Code,
    Vector3 Velocity,
    Point Position,
    HookValues Values,
    NoticeText Text);

/// <summary>A hook's values, each an integer or a float's bits.</summary>
[InlineArray(10)]
public struct HookValues : IEquatable<HookValues>
{
    private uint first;

    public readonly bool Equals(HookValues other) => ((ReadOnlySpan<uint>)this).SequenceEqual(other);

    public override readonly bool Equals(object? obj) => obj is HookValues other && Equals(other);

    public override readonly int GetHashCode() => (int)this[0];
}

/// <summary>A notice's text, which becomes a string only when asked to.</summary>
[InlineArray(256)]
public struct NoticeText : IEquatable<NoticeText>
{
    private byte first;

    public readonly bool Equals(NoticeText other) => ((ReadOnlySpan<byte>)this).SequenceEqual(other);

    public override readonly bool Equals(object? obj) => obj is NoticeText other && Equals(other);

    public override readonly int GetHashCode() => ToString().GetHashCode();

    public override readonly string ToString()
    {
        ReadOnlySpan<byte> bytes = this;
        return Encoding.UTF8.GetString(bytes[..bytes.IndexOf((byte)0)]);
    }
}
