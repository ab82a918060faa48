# What a bundle can support, by provision. It cites only the article or clause, and gives no deadline.
as_of: 25 December 2026
frameworks:
  - name: EU AI Act
    note: These duties apply to high-risk systems, not to every chatbot.
    rows:
      - provision: Art. 10(2)(f)–(h)
        supports: "Examination for bias: where the test data came from, the findings and the gaps in coverage."
        not_covered: Governance of training data, and mitigation.
      - provision: Art. 12
        supports: Timestamped results, alarms, outages, and changes of model and method.
        not_covered: Complete logging. Only a sample of requests is examined.
      - provision: Art. 15(3)–(4)
        supports: Defined metrics with their confidence bounds.
        not_covered: Accuracy, robustness and feedback loops. Keeping probe calls out of training data is the operator's task.
      - provision: Art. 19, 26(6)
        supports: The retention setting, and any part of the period that is no longer kept.
        not_covered: Keeping the system's own logs, and archiving these bundles.
      - provision: Art. 26(5)
        supports: Monitoring in use, and who reviewed each alarm, when, and with what note.
        not_covered: Notifying the provider or an authority, and suspending use.
      - provision: Art. 72
        supports: Continuous data, in bundles that can be shown to join.
        not_covered: The monitoring plan, and corrective action.
      - provision: Annex IV
        supports: A dated test report on discriminatory impact, with a block for signatures.
        not_covered: The rest of the technical documentation, and conformity assessment.
  - name: EU AI Act, special-category data
    note: >-
      A permission, not a duty, and not only for high-risk systems: such data may be processed to detect and correct
      bias, where strictly necessary and with safeguards.
    rows:
      - provision: Art. 4a
        supports: "Some of its safeguards: a ledger without prompt text, and records of when kept text was erased or exported."
        not_covered: Whether the permission applies, the statement that the data is necessary, and records of who read it.
  - name: NIST AI RMF
    note: A voluntary framework.
    rows:
      - provision: MEASURE 2.11
        supports: A documented evaluation of fairness, with its assumptions and limits.
        not_covered: Other kinds of bias, such as harm that is equal for every group.
      - provision: AI 600-1, MS-2.11-001 and -002
        supports: Testing with counterfactual prompts, with results by group.
        not_covered: Field testing with people, and performance on real subgroups.
  - name: ISO/IEC 42001
    note: A bundle is a record within a management system, and no certification.
    rows:
      - provision: A.6.2.4, A.6.2.6, clause 9.1
        supports: Verification, and monitoring in operation, with what is measured, how and when.
        not_covered: Acceptance criteria beyond the tolerance, and the management system itself.
      - provision: A.6.2.8, clause 7.5
        supports: Signed, documented records of the monitor's events.
        not_covered: The event logs of the AI system itself.
      - provision: A.8.4
        supports: A record of alarms and their reviews.
        not_covered: Communicating incidents.
  - name: NYC Local Law 144
    note: It applies to tools for hiring and promotion.
    rows:
      - provision: Rules §5-301, §5-302
        supports: >-
          Preparation for an audit, with each group's rate and its ratio to the highest, also for sex × race where
          that axis runs, from counterfactual test data.
        not_covered: >-
          The bias audit itself, and its historical rates. This report is not independent, holds no real applicants' demographics or
          outcomes, and does not use the law's categories.
