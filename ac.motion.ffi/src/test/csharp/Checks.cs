using System.Runtime.CompilerServices;
using AcMotion;

internal static class Checks
{
    internal static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string condition = "")
    {
        if (!holds)
        {
            throw new InvalidOperationException($"Failed: {condition}");
        }
    }

    internal static Status StatusOf(Action call)
    {
        try
        {
            call();
            return Status.Ok;
        }
        catch (MotionException failure)
        {
            return failure.Status;
        }
    }
}
