// The C# tests, as a plain program, so that they need no package. The argument is the game files' folder.

using AcMotion;
using static Checks;

await new ServerLoopTest(args[0]).Run();

using (World world = new(new WorldDef { GameFiles = args[0] }))
{
    Point home = new(0xA9B40000, 50, 60, 20.005f);
    world.Spawn(new SpawnDef { Id = 1, Name = "Ulgrím", Position = home, Setup = 0x02000001 });
    Answer ground = world.Query(new QueryDef { Kind = QueryKind.Ground, From = home with { Z = 25 }, Depth = 9, Entity = 1 });
    Check(ground.Result == QueryResult.Hit && ground.Normal.Z > 0.99f);
    Part[]? parts = [];
    Check(world.ReadParts(1, ref parts).Length > 0);
    uint[]? ids = null;
    Check(world.FindNeighbours(home, 1, ref ids) is [1]);
    Body[]? bodies = null;
    Check(world.ReadChangedBodies(ref bodies).Length == 1 && world.ReadChangedBodies(ref bodies).IsEmpty);
    Check(StatusOf(() => world.Jump(2, 1)) == Status.NoEntity);
    Check(StatusOf(() => world.Receive(Transport.Message, 0, [])) == Status.BadData);

    long before = GC.GetAllocatedBytesForCurrentThread();
    world.ReadBodies(ref bodies);
    world.ReadParts(0, ref parts);
    Check(GC.GetAllocatedBytesForCurrentThread() == before);

    world.Dispose();
    Check(StatusOf(() => world.Advance(0.1)) == Status.StaleHandle);
}

// .NET finds a null reference by a signal, which now passes through the JVM's handler.
try
{
    Console.WriteLine(Environment.GetEnvironmentVariable("NO_SUCH_VARIABLE")!.Length);
    return 1;
}
catch (NullReferenceException)
{
    return 0;
}
