package ac.motion.api.internal.notice;

import ac.motion.api.entity.Impact;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An impact that is filled in again for each collision. */
public final class ImpactReport implements Impact {
    private final Vector3f relativeVelocity = new Vector3f();
    private boolean mover;
    private boolean inContact;
    private boolean otherInContact;

    /** Takes the mover's side. */
    public void set(Vector3fc velocity, boolean wasInContact, Vector3fc otherVelocity, boolean otherWasInContact) {
        velocity.sub(otherVelocity, relativeVelocity);
        mover = true;
        inContact = wasInContact;
        otherInContact = otherWasInContact;
    }

    /** Takes the other entity's side. */
    public ImpactReport changeSides() {
        boolean own = inContact;
        inContact = otherInContact;
        otherInContact = own;
        mover = !mover;
        return this;
    }

    void set(Impact other) {
        relativeVelocity.set(other.relativeVelocity());
        mover = other.isMover();
        inContact = other.wasInContact();
        otherInContact = other.otherWasInContact();
    }

    @Override
    public boolean isMover() {
        return mover;
    }

    @Override
    public Vector3fc relativeVelocity() {
        return relativeVelocity;
    }

    @Override
    public boolean wasInContact() {
        return inContact;
    }

    @Override
    public boolean otherWasInContact() {
        return otherInContact;
    }
}
