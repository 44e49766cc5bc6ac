/** A store for trees of game data, and the reader and writer of WML. */
module dev.coffer.config {
    requires transitive dev.coffer.core;
    requires org.apache.commons.compress;

    exports dev.coffer.config;
    exports dev.coffer.config.wml;
}
