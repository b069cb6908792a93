package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.spi.RouteContext;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.RoutePlanner;
import ac.motion.api.spi.RouteSearch;
import ac.motion.api.spi.WorldContext;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Our finder keeps the contract, and each check rejects a fault that is planted in it. */
class RouteFinderContractTest implements RouteFinderContract {
    @Override
    public RouteFinder provider() {
        return Ours.provider(RouteFinder.class, "nav");
    }

    @Test
    void faultyFindersFail() {
        AtomicInteger calls = new AtomicInteger();
        RouteFinderContract goesStraight = finder(
                UnaryOperator.identity(),
                (request, search) -> Faulty.of(
                        RouteSearch.class,
                        search,
                        "route",
                        (target, arguments, original) -> Route.found(List.of(request.from(), request.to()))));
        RouteFinderContract neverForgets = finder(
                world -> Faulty.of(RouteContext.class, world, "barriersNear", (target, arguments, original) -> 0L),
                (request, search) -> search);

        fails(goesStraight::findsWaysThatCanBeWalked, "cannot be walked");
        fails(neverForgets::heedsBarriersAsTheyChange, "a gate that has gone");
        fails(
                searching("advance", (target, arguments, original) -> (int) original.call() + calls.incrementAndGet())
                        ::isTheSameWhateverItRemembers,
                "other steps");
        fails(
                searching("advance", (target, arguments, original) -> ((RouteSearch) target).advance(Integer.MAX_VALUE))
                        ::canBePausedAndCopied,
                "Stop when");
    }

    private RouteFinderContract searching(String method, Faulty.Fault fault) {
        return finder(
                UnaryOperator.identity(), (request, search) -> Faulty.of(RouteSearch.class, search, method, fault));
    }

    private RouteFinderContract finder(
            UnaryOperator<RouteContext> context, BiFunction<RouteRequest, RouteSearch, RouteSearch> change) {
        return () -> new RouteFinder() {
            @Override
            public String id() {
                return "faulty";
            }

            @Override
            public RoutePlanner open(WorldContext world, RouteContext surroundings) {
                RoutePlanner sound = provider().open(world, context.apply(surroundings));
                return request -> change.apply(request, sound.search(request));
            }
        };
    }

    private static void fails(ThrowingCallable test, String message) {
        assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContaining(message);
    }
}
