/** Reports on Coffer's budgets, flight recorder events, and an assertion against garbage. */
module dev.coffer.inspect {
    requires transitive dev.coffer.core;
    requires com.fasterxml.jackson.databind;
    requires jdk.management;
    requires static jdk.jfr;

    exports dev.coffer.inspect;

    opens dev.coffer.inspect to
            com.fasterxml.jackson.databind;
}
