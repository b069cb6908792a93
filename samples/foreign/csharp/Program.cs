// Plays an event log in the retail profile, and prints its trace. Usage: Trace LOG DATDIR RATE

using AcMotion;

if (args.Length != 3 || !double.TryParse(args[2], out double rate))
{
    Console.Error.WriteLine("Usage: Trace LOG DATDIR RATE");
    return 1;
}
using StreamWriter output = new(Console.OpenStandardOutput()) { NewLine = "\n" };
try
{
    using World world = new(new WorldDef { GameFiles = args[1], Profile = Profile.Retail });
    world.OpenLog(args[0], rate);

    output.WriteLine("t,id,cell,x,y,z,heading,vx,vy,vz,contact,walkable,style,substate,anim,frame");
    Body[]? buffer = null;
    while (world.StepLog())
    {
        double time = world.Time;
        foreach (Body body in world.ReadBodies(ref buffer))
        {
            if (body.Flags.HasFlag(BodyFlags.InWorld))
            {
                output.WriteLine(Row(time, body));
            }
        }
    }
    return 0;
}
catch (MotionException failure)
{
    Console.Error.WriteLine(failure.Message);
    return 1;
}

static string Row(double time, Body body)
{
    (uint cell, float x, float y, float z) = body.Position;
    int contact = body.Flags.HasFlag(BodyFlags.Contact) ? 1 : 0;
    int walkable = body.Flags.HasFlag(BodyFlags.Walkable) ? 1 : 0;
    return $"{time:F5},0x{body.Id:X8},0x{cell:X8},{x:F5},{y:F5},{z:F5},{body.Rotation.ToHeading():F5},"
        + $"{body.Velocity.X:F5},{body.Velocity.Y:F5},{body.Velocity.Z:F5},{contact},{walkable},"
        + $"0x{body.Stance:X8},0x{body.Substate:X8},0x{body.Animation:X8},{body.Frame:F5}";
}
