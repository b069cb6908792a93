using System.Runtime.InteropServices;
using static AcMotion.Native;

namespace AcMotion;

/// <summary>
/// Entities that move as they do in Asheron's Call. Any thread may use it, one at a time. A call that fails throws
/// <see cref="MotionException"/>. Each method is the function of the same name in acmotion.h, which is the reference.
/// </summary>
public sealed unsafe class World : IDisposable
{
    private ulong handle;

    /// <summary>Opens a world, which lives until it is disposed of.</summary>
    public World(WorldDef def = default)
    {
        def.Size = SizeOf<WorldDef>();
        Check(acm_open_world(def, out handle));
    }

    public int EntityCount => ReadSummary().EntityCount;

    /// <summary>The seconds that have passed in the world.</summary>
    public double Time => ReadSummary().Time;

    public void Dispose()
    {
        if (handle != 0)
        {
            Check(acm_close_world(handle));
            handle = 0;
        }
    }

    /// <summary>Lets time pass, and brings every view up to date. Call it once a frame.</summary>
    public void Advance(double seconds) => Check(acm_advance(handle, seconds));

    public ulong StateHash() => Checked(acm_state_hash(handle, out ulong hash), hash);

    public void Save(string path) => Check(acm_save(handle, path));

    public void Load(string path) => Check(acm_load(handle, path));

    /// <summary>Prepares to play an event log, at so many ticks a second.</summary>
    public void OpenLog(string path, double rate) => Check(acm_open_log(handle, path, rate));

    /// <summary>Runs the log's next tick, or returns false if it is over.</summary>
    public bool StepLog() => Checked(acm_step_log(handle, out uint ticked), ticked != 0);

    public Outcome Spawn(SpawnDef def)
    {
        def.Size = SizeOf<SpawnDef>();
        return Checked(acm_spawn(handle, def, out Outcome outcome), outcome);
    }

    public Outcome Place(uint id, Point to, float heading = 0) =>
        Checked(acm_place(handle, id, to, heading, out Outcome outcome), outcome);

    public Outcome Remove(uint id) => Checked(acm_remove(handle, id, out Outcome outcome), outcome);

    public Outcome SetSkills(uint id, int run, int jump, float burden = 0) =>
        Checked(acm_set_skills(handle, id, run, jump, burden, out Outcome outcome), outcome);

    public Outcome Key(uint id, KeyAction action, uint command = 0, float speed = 1) =>
        Checked(acm_key(handle, id, action, command, speed, out Outcome outcome), outcome);

    public Outcome Jump(uint id, float extent) => Checked(acm_jump(handle, id, extent, out Outcome outcome), outcome);

    public Outcome Perform(uint id, uint command, float speed = 1) =>
        Checked(acm_perform(handle, id, command, speed, out Outcome outcome), outcome);

    public Outcome Order(uint id, OrderDef def)
    {
        def.Size = SizeOf<OrderDef>();
        return Checked(acm_order(handle, id, def, out Outcome outcome), outcome);
    }

    public Outcome Shoot(uint shooter, uint target, SpawnDef missile, float speed)
    {
        missile.Size = SizeOf<SpawnDef>();
        return Checked(acm_shoot(handle, shooter, target, missile, speed, out Outcome outcome), outcome);
    }

    /// <summary>Reads every entity into a buffer, which is made or grown if need be. Keep it for the next frame.</summary>
    public Span<Body> ReadBodies(ref Body[]? buffer)
    {
        Body[] room = Reserve(ref buffer, EntityCount);
        fixed (Body* bodies = room)
        {
            Check(acm_read_bodies(handle, sizeof(Body), bodies, room.Length, out nint count));
            return room.AsSpan(0, (int)count);
        }
    }

    /// <summary>As <see cref="ReadBodies"/>, but only those that have changed since this last gave them.</summary>
    public Span<Body> ReadChangedBodies(ref Body[]? buffer)
    {
        Body[] room = Reserve(ref buffer, EntityCount);
        fixed (Body* bodies = room)
        {
            Check(acm_read_changed_bodies(handle, sizeof(Body), bodies, room.Length, out nint count));
            return room.AsSpan(0, (int)count);
        }
    }

    /// <summary>Reads the parts of one entity, or with the id 0 of all.</summary>
    public Span<Part> ReadParts(uint id, ref Part[]? buffer)
    {
        for (nint count = 0; ;)
        {
            Part[] room = Reserve(ref buffer, count);
            fixed (Part* parts = room)
            {
                if (Fitted(acm_read_parts(handle, id, sizeof(Part), parts, room.Length, out count)))
                {
                    return room.AsSpan(0, (int)count);
                }
            }
        }
    }

    /// <summary>Takes the oldest notice, if there is one.</summary>
    public bool PollNotice(out Notice notice)
    {
        Notice oldest = default;
        Check(acm_poll_notices(handle, sizeof(Notice), &oldest, 1, out nint count));
        notice = oldest;
        return count == 1;
    }

    /// <summary>Applies the bytes of a player's client or, with the player 0, bytes that you trust.</summary>
    public void Receive(Transport transport, uint player, ReadOnlySpan<byte> bytes)
    {
        // An empty span would be fixed as a null pointer.
        fixed (byte* first = bytes.IsEmpty ? " "u8 : bytes)
        {
            Check(acm_receive(handle, transport, player, first, bytes.Length));
        }
    }

    public void OpenView(uint player) => Check(acm_open_view(handle, player));

    public void CloseView(uint player) => Check(acm_close_view(handle, player));

    /// <summary>Takes the oldest message, if there is one. It is for a player's client or, with 0, for your server.</summary>
    public bool PollMessage(ref byte[]? buffer, out uint player, out Span<byte> message)
    {
        for (nint length = 0; ;)
        {
            byte[] room = Reserve(ref buffer, length);
            fixed (byte* bytes = room)
            {
                if (Fitted(acm_poll_message(handle, out player, bytes, room.Length, out length)))
                {
                    message = room.AsSpan(0, (int)length);
                    return length > 0;
                }
            }
        }
    }

    public Answer Query(QueryDef def)
    {
        def.Size = SizeOf<QueryDef>();
        Sized<Answer> answer = new();
        return Checked(acm_query(handle, def, &answer), answer.Fields);
    }

    /// <summary>Reads the ids of the entities within so many metres of a point.</summary>
    public Span<uint> FindNeighbours(Point centre, float radius, ref uint[]? buffer)
    {
        uint[] room = Reserve(ref buffer, EntityCount);
        fixed (uint* ids = room)
        {
            Check(acm_find_neighbours(handle, centre, radius, ids, room.Length, out nint count));
            return room.AsSpan(0, (int)count);
        }
    }

    public Route FindRoute(uint id, Point to)
    {
        Sized<RouteSummary> route = new();
        Point[]? buffer = null;
        for (nint count = 0; ;)
        {
            Point[] room = Reserve(ref buffer, count);
            fixed (Point* waypoints = room)
            {
                if (Fitted(acm_find_route(handle, id, to, &route, waypoints, room.Length, out count)))
                {
                    return new Route(route.Fields.Status, route.Fields.Length, route.Fields.Barrier, room[..(int)count]);
                }
            }
        }
    }

    private Summary ReadSummary()
    {
        Sized<Summary> summary = new();
        return Checked(acm_read_summary(handle, &summary), summary.Fields);
    }

    private static T Checked<T>(Status status, T result)
    {
        Check(status);
        return result;
    }

    /// <summary>False if the call must be made again, with room for the count that it gave.</summary>
    private static bool Fitted(Status status) => status != Status.ShortBuffer && Checked(status, true);

    private static T[] Reserve<T>(ref T[]? buffer, nint count)
    {
        if (buffer is null || buffer.Length < count)
        {
            buffer = new T[Math.Max(256, count + count / 2)];
        }
        return buffer;
    }

    private static uint SizeOf<T>() => (uint)Marshal.SizeOf<T>();
}
