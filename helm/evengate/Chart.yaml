apiVersion: v2
name: evengate
description: A reverse proxy that measures demographic bias in production chat APIs
type: application
version: 0.1.0
appVersion: "0.1.0"
keywords: [llm, bias, fairness, proxy, prometheus]
