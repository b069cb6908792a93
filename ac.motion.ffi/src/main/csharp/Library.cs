using System.Runtime.InteropServices;

namespace AcMotion;

/// <summary>A call into the library has failed.</summary>
public sealed class MotionException(Status status, string message) : Exception(message)
{
    public Status Status { get; } = status;
}

/// <summary>What needs no world.</summary>
public static class Library
{
    /// <summary>The library's version: major * 10000 + minor * 100 + patch.</summary>
    public static uint Version => Native.acm_version();

    /// <summary>Starts the JVM from another folder, or with options such as "-Xmx2g". You need not call this.</summary>
    public static void Start(string? runtime, params string[] options)
    {
        nint[] texts = Array.ConvertAll(options, Marshal.StringToCoTaskMemUTF8);
        try
        {
            Native.Check(Native.acm_start(runtime, texts, texts.Length));
        }
        finally
        {
            Array.ForEach(texts, Marshal.FreeCoTaskMem);
        }
    }

    /// <summary>The value of a motion command or a stance, such as "RunForward".</summary>
    public static uint Command(string name)
    {
        Native.Check(Native.acm_command(name, out uint command));
        return command;
    }

    /// <summary>A value for <see cref="WorldDef.RefusedFindings"/>.</summary>
    public static uint Bits(params Finding[] findings) => findings.Aggregate(0u, (bits, one) => bits | 1u << (int)one);

    /// <summary>A value for <see cref="WorldDef.MutedNotices"/>.</summary>
    public static uint Bits(params NoticeKind[] kinds) => kinds.Aggregate(0u, (bits, one) => bits | 1u << (int)one);
}
