package ac.motion.interp;

import ac.motion.api.profile.Profile;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.state.StateHash;

/** Makes one world's followers, and keeps what they learn for each other. */
final class SmoothFollowers implements PerEntity<OffsetAdjuster> {
    private final Profile profile;
    private final SetupPaces paces = new SetupPaces();

    SmoothFollowers(Profile profile) {
        this.profile = profile;
    }

    @Override
    public OffsetAdjuster create() {
        return new SmoothFollower(profile, paces);
    }

    @Override
    public Object save() {
        return new SetupPaces().set(paces);
    }

    @Override
    public void restore(Object saved) {
        paces.set((SetupPaces) saved);
    }

    @Override
    public void hash(StateHash hash) {
        paces.hash(hash);
    }
}
