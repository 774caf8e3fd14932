given_export_not_alone = das ist ein ganzes Setup; geben Sie es allein an
