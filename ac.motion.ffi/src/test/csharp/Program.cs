// The C# tests, as a plain program, so that they need no package. The argument is the game files' folder.

using AcMotion;
using static Checks;

await new ServerLoopTest(args[0]).Run();

using (World small = new(new WorldDef { GameFiles = args[0] }))
{
    Point home = new(0xA9B40000, 50, 60, 20.005f);
    small.Spawn(new SpawnDef { Id = 1, Name = "Ulgrím", Position = home, Setup = 0x02000001 });
    Answer ground = small.Query(new QueryDef { Kind = QueryKind.Ground, From = home with { Z = 25 }, Depth = 9, Entity = 1 });
    Check(ground.Result == QueryResult.Hit && ground.Normal.Z > 0.99f);
    Part[]? parts = [];
    Check(small.ReadParts(1, ref parts).Length > 0);
    uint[]? ids = null;
    Check(small.FindNeighbours(home, 1, ref ids) is [1]);
    Body[]? bodies = null;
    Check(small.ReadChangedBodies(ref bodies).Length == 1 && small.ReadChangedBodies(ref bodies).IsEmpty);
    Check(StatusOf(() => small.Jump(2, 1)) == Status.NoEntity);
    Check(StatusOf(() => small.Receive(Transport.Message, 0, [])) == Status.BadData);

    long before = GC.GetAllocatedBytesForCurrentThread();
    small.ReadBodies(ref bodies);
    small.ReadParts(0, ref parts);
    Check(GC.GetAllocatedBytesForCurrentThread() == before);

    small.Dispose();
    Check(StatusOf(() => small.Advance(0.1)) == Status.StaleHandle);
}

// .NET finds a null reference by a signal, which now passes through the JVM's handler.
try
{
    Console.WriteLine(Environment.GetEnvironmentVariable("NO_SUCH_VARIABLE")!.Length);
    Check(false);
}
catch (NullReferenceException)
{
    // As it should be.
}
