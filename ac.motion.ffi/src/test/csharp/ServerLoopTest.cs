using AcMotion;
using static Checks;

/// <summary>
/// A server with a referee, a monster that navigates and one client's view. The client is a second world, and only game
/// messages pass between the two. Each frame runs on whichever thread the pool has.
/// </summary>
internal sealed class ServerLoopTest(string gameFiles)
{
    private const uint Player = 0x50000001;
    private const uint Monster = 0x80000001;
    private const uint Human = 0x02000001;

    // The fixture's house stands between these two.
    private static readonly Point SouthOfHouse = new(0xA8B40000, 132, 120, 20.005f);
    private static readonly Point NorthOfHouse = new(0xA8B40000, 132, 142, 20.005f);

    private readonly World server = new(new WorldDef
    {
        GameFiles = gameFiles,
        RefusedFindings = Library.Bits(Finding.Teleport, Finding.Speed),
    });

    private readonly World client = new(new WorldDef { GameFiles = gameFiles });
    private readonly List<Notice> notices = [];
    private readonly HashSet<int> threads = [];
    private byte[]? bytes;
    private Body[]? bodies;

    internal async Task Run()
    {
        using (server)
        using (client)
        {
            await LogIn();
            await AnHonestRunIsFollowed();
            await AMonsterComesRoundTheHouse();
            await ACheatIsFoundAndPulledBack();
        }
        Check(threads.Count > 1);
    }

    private async Task LogIn()
    {
        server.Spawn(new SpawnDef
        {
            Id = Player,
            Position = NorthOfHouse,
            Setup = Human,
            Traits = Traits.Player,
            Controller = Controller.Reports,
        });
        server.SetSkills(Player, 100, 100);
        server.Spawn(new SpawnDef { Id = Monster, Position = SouthOfHouse, Setup = Human, Controller = Controller.Host });
        server.OpenView(Player);
        await Play(0.5);
        client.SetSkills(Player, 100, 100);
        Check(client.EntityCount == 2);
        Check(notices.Exists(notice => notice is { Kind: NoticeKind.EnteredView, Id: Monster, Other: Player }));
    }

    private async Task AnHonestRunIsFollowed()
    {
        client.Key(Player, KeyAction.Press, Library.Command("WalkForward"));
        await Play(1);
        client.Key(Player, KeyAction.Release, Library.Command("WalkForward"));
        await Play(2);
        Check(Where(server, Player).Y > NorthOfHouse.Y + 3);
        Check(Distance(Where(server, Player), Where(client, Player)) < 0.5);
        Check(!notices.Exists(notice => notice.Kind == NoticeKind.Found));
    }

    private async Task AMonsterComesRoundTheHouse()
    {
        Route route = server.FindRoute(Monster, NorthOfHouse);
        Check(route.Status == RouteStatus.Found && route.Waypoints.Count > 2);
        server.Order(Monster, new OrderDef { Kind = OrderKind.MoveToEntity, Target = Player, Navigates = true });
        await Play(25);
        Check(notices.Exists(notice => notice is { Kind: NoticeKind.OrderFinished, Id: Monster, Code: 0 }));
        Check(Distance(Where(client, Monster), Where(client, Player)) < 2.5);
    }

    private async Task ACheatIsFoundAndPulledBack()
    {
        Point start = new(0xA9B40000, 50, 20, 20.005f);
        server.Place(Player, start);
        await Play(1);
        Check(Distance(Where(client, Player), start) < 0.1);

        // In six seconds this skill runs 108 m, and the player's own 46 m.
        client.SetSkills(Player, 800, 100);
        client.Key(Player, KeyAction.Press, Library.Command("WalkForward"));
        await Play(6);
        client.Key(Player, KeyAction.Release, Library.Command("WalkForward"));
        await Play(3);
        Check(notices.Exists(notice => notice is { Kind: NoticeKind.Found, Id: Player, Other: 1 } && $"{notice.Text}" != ""));
        Check(Distance(Where(server, Player), start) < 50);
        Check(Distance(Where(client, Player), Where(server, Player)) < 1);
    }

    private async Task Play(double seconds)
    {
        for (int frame = 0; frame < 16 * seconds; frame++)
        {
            // This thread blocks, so the pool has to find another for the frame.
            Task next = Task.Factory.StartNew(Frame, TaskCreationOptions.PreferFairness);
            ((IAsyncResult)next).AsyncWaitHandle.WaitOne();
            await next;
            await Task.Yield();
        }
    }

    private void Frame()
    {
        Check(Thread.CurrentThread.IsThreadPoolThread);
        threads.Add(Environment.CurrentManagedThreadId);
        client.Advance(1.0 / 16);
        while (client.PollMessage(ref bytes, out _, out Span<byte> message))
        {
            server.Receive(Transport.Message, Player, message);
        }
        server.Advance(1.0 / 16);
        while (server.PollNotice(out Notice notice))
        {
            notices.Add(notice);
        }
        while (server.PollMessage(ref bytes, out uint player, out Span<byte> message))
        {
            Check(player == Player);
            client.Receive(Transport.Message, 0, message);
        }
    }

    private Point Where(World world, uint id) => world.ReadBodies(ref bodies).ToArray().Single(body => body.Id == id).Position;

    private static double Distance(Point a, Point b) => double.Hypot(
        a.X - b.X + 192.0 * ((int)(a.Cell >> 24) - (int)(b.Cell >> 24)),
        a.Y - b.Y + 192.0 * ((int)(a.Cell >> 16 & 0xFF) - (int)(b.Cell >> 16 & 0xFF)));
}
