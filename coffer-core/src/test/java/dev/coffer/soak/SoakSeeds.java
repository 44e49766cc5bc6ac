package dev.coffer.soak;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Passes each jqwik property's seed through {@link Soak#seed}. jqwik finds it as a service. */
public final class SoakSeeds implements AroundPropertyHook {
    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(
            PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
        PropertyAttributes attributes = context.attributes();
        attributes
                .seed()
                .ifPresent(seed -> attributes.setSeed("" + Soak.seed(Long.parseLong(seed))));
        return property.execute();
    }
}
