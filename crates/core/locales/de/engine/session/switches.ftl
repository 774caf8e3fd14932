provider_bedrock = Amazon Bedrock
provider_vertex = Google Vertex AI
provider_foundry = Microsoft Foundry
