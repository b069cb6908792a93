using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace AcMotion;

/// <summary>A result that starts with its size.</summary>
[StructLayout(LayoutKind.Sequential)]
internal struct Sized<T>()
    where T : unmanaged
{
    public uint Size = (uint)Unsafe.SizeOf<Sized<T>>();
    public T Fields;
}

[StructLayout(LayoutKind.Sequential, Pack = 4)]
internal readonly record struct Summary(int EntityCount, double Time);

internal readonly record struct RouteSummary(RouteStatus Status, float Length, uint Barrier);

/// <summary>The functions of acmotion.h.</summary>
internal static unsafe class Native
{
    private const string Name = "acmotion";
    private const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    internal static void Check(Status status)
    {
        if (status != Status.Ok)
        {
            throw new MotionException(status, Marshal.PtrToStringUTF8(acm_last_error()) ?? "");
        }
    }

    [DllImport(Name)]
    internal static extern uint acm_version();

    [DllImport(Name)]
    private static extern nint acm_last_error();

    [DllImport(Name)]
    internal static extern Status acm_start([MarshalAs(Utf8)] string? runtime, nint[] options, nint optionCount);

    [DllImport(Name)]
    internal static extern Status acm_heading(in Rotation rotation, out float heading);

    [DllImport(Name)]
    internal static extern Status acm_command([MarshalAs(Utf8)] string name, out uint command);

    [DllImport(Name)]
    internal static extern Status acm_open_world(in WorldDef def, out ulong world);

    [DllImport(Name)]
    internal static extern Status acm_close_world(ulong world);

    [DllImport(Name)]
    internal static extern Status acm_advance(ulong world, double seconds);

    [DllImport(Name)]
    internal static extern Status acm_read_summary(ulong world, Sized<Summary>* summary);

    [DllImport(Name)]
    internal static extern Status acm_state_hash(ulong world, out ulong hash);

    [DllImport(Name)]
    internal static extern Status acm_save(ulong world, [MarshalAs(Utf8)] string path);

    [DllImport(Name)]
    internal static extern Status acm_load(ulong world, [MarshalAs(Utf8)] string path);

    [DllImport(Name)]
    internal static extern Status acm_open_log(ulong world, [MarshalAs(Utf8)] string path, double rate);

    [DllImport(Name)]
    internal static extern Status acm_step_log(ulong world, out uint ticked);

    [DllImport(Name)]
    internal static extern Status acm_spawn(ulong world, in SpawnDef def, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_place(ulong world, uint id, in Point to, float heading, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_remove(ulong world, uint id, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_set_skills(
        ulong world, uint id, int run, int jump, float burden, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_key(
        ulong world, uint id, KeyAction action, uint command, float speed, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_jump(ulong world, uint id, float extent, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_perform(ulong world, uint id, uint command, float speed, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_order(ulong world, uint id, in OrderDef def, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_shoot(
        ulong world, uint shooter, uint target, in SpawnDef missile, float speed, out Outcome outcome);

    [DllImport(Name)]
    internal static extern Status acm_read_bodies(
        ulong world, nint itemSize, Body* bodies, nint capacity, out nint count);

    [DllImport(Name)]
    internal static extern Status acm_read_changed_bodies(
        ulong world, nint itemSize, Body* bodies, nint capacity, out nint count);

    [DllImport(Name)]
    internal static extern Status acm_read_parts(
        ulong world, uint id, nint itemSize, Part* parts, nint capacity, out nint count);

    [DllImport(Name)]
    internal static extern Status acm_poll_notices(
        ulong world, nint itemSize, Notice* notices, nint capacity, out nint count);

    [DllImport(Name)]
    internal static extern Status acm_receive(
        ulong world, Transport transport, uint player, byte* bytes, nint length);

    [DllImport(Name)]
    internal static extern Status acm_open_view(ulong world, uint player);

    [DllImport(Name)]
    internal static extern Status acm_close_view(ulong world, uint player);

    [DllImport(Name)]
    internal static extern Status acm_poll_message(
        ulong world, out uint player, byte* bytes, nint capacity, out nint length);

    [DllImport(Name)]
    internal static extern Status acm_query(ulong world, in QueryDef def, Sized<Answer>* answer);

    [DllImport(Name)]
    internal static extern Status acm_find_neighbours(
        ulong world, in Point centre, float radius, uint* ids, nint capacity, out nint count);

    [DllImport(Name)]
    internal static extern Status acm_find_route(
        ulong world, uint id, in Point to, Sized<RouteSummary>* route, Point* waypoints, nint capacity, out nint count);
}
