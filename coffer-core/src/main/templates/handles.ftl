<#-- The paragraphs of Javadoc that every container of handles has.
     Needs: nothing. Its class has the methods leastCapacity and seedHandles. -->
<#macro doc entry="entry">
 * <p>Each ${entry} keeps one slot for life, and its handle names that slot. So the capacity cannot fall
 * below {@link #leastCapacity}, and a copy needs a slot for each one that its source has used. A slot
 * retires after more than two billion uses, and then takes up one place of the capacity until the
 * next {@link #clear}.
 *
 * <p>The numbers in the handles start at a point that follows from the container's class, its name, its
 * budget's path, and its place in a {@code Composite} or a {@code History}, as those are when it
 * gives out its first handle. So it refuses the handles of a container that differs in any of them,
 * and peers that set it up alike get the same handles. Peers that cannot do that call {@link
 * #seedHandles}.
</#macro>
