/** A store for trees of game data, and the readers and writers of JSON and WML. */
module dev.coffer.config {
    requires transitive dev.coffer.core;
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.datatype.jdk8;
    requires org.apache.commons.compress;

    exports dev.coffer.config;
    exports dev.coffer.config.wml;
}
